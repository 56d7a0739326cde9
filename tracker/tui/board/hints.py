"""What the board says when no menu or prompt is open: a remark, and the keys."""

from tracker.audience.board import Board
from tracker.demo import NAME as DEMO
from tracker.tui.board.lane_hints import lane_hint
from tracker.tui.session import Session
from tracker.view.layout.card import summary_line
from tracker.view.text import BLANK, Line, clip_line, faint, fit, plain, strong


def board_footer(session: Session, width: int) -> tuple[Line, Line]:
    board = session.board
    if not board.creatures and board.round is None:
        keys = [("add", "add"), ("battle", "battle"), ("settings", "settings"), ("quit", "quit")]
    elif board.round is None:
        keys = [("battle", "battle"), ("initiative", "initiative"), ("add", "add"),
                ("edit", "edit"), ("check", "check"), ("spend", "spend"), ("time", "time"),
                ("next", "round"), ("undo", "undo")]  # fmt: skip
    else:
        keys = [("next", "next"), ("spend", "spend"), ("check", "check"), ("damage", "damage"),
                ("effect", "effect"), ("add", "add"), ("undo", "undo"), ("heal", "heal"),
                ("battle", "battle"), ("edit", "edit"), ("log", "log")]  # fmt: skip
    upper = lane_hint(session, width) or _remark(session)
    return clip_line(upper, width), session.keymap.hints([*keys, ("help", "help")], width)


def _remark(session: Session) -> Line:
    board, label = session.board, session.keymap.label
    if marked := len(session.selection.marked):
        keys = [("damage", "damage"), ("heal", "heal"), ("effect", "effect"), ("half", "for half")]
        return (strong(f" {marked} marked "), *session.keymap.hints(keys), faint("  Esc unmarks"))
    if board.hidden_turn and not session.selection.cursor:
        return (faint(" The GM acts."),)
    creature = board.find(session.selection.target(board))
    if creature and creature.health == "dying":
        return (faint(f" {creature.name} is dying. {label('battle')} S stabilises at no cost."),)
    if leader := _new_leader(board):
        return (faint(f" To begin with the new leader: {leader} {label('battle')} t"),)
    if creature and (summary := summary_line(creature)):
        return summary
    if creature and board.round is None and not board.party:
        return (faint(f" These are all foes. {label('edit')} p makes {creature.name} a PC."),)
    if board.round is None and any(not creature.in_party for creature in board.creatures):
        return (faint(f" To fight: {label('initiative')} takes counts (Enter skips one); "
                      f"{label('battle')} s starts and rolls the rest."),)  # fmt: skip
    if board.round is None and board.creatures and session.campaign.save.head.last_number < 10:
        return (faint(f" Try a check: {label('check')}, then 16 dc 18 and Enter."
                      f" Or add foes: {label('add')}, then 3 Goblin hp=7"),)  # fmt: skip
    return BLANK


def _new_leader(board: Board) -> int | None:
    """Its row, when counts typed over the tracker's own have put someone above the turn."""
    if board.settings.initiative == "d20" or board.turn is None or board.up_next is None:
        return None
    row = board.rows[board.up_next]
    return row + 1 if row < board.rows[board.turn] else None


def greet_demo(session: Session) -> None:
    retry, following = session.keymap.label("retry"), session.keymap.label("next")
    session.message = (
        plain("Tamsin's roll is due. Press "), (retry, "key"), plain(", type a total such as 16, "
        "then Enter. "), (following, "key"), plain(" goes on."),
    )  # fmt: skip


def welcome(session: Session) -> tuple[Line, ...]:
    steps = [
        ("add", "Add a PC", "Raln pc level=7 hp=31 wil=14 cha=12"),
        ("add", "Add foes", "3 Goblin hp=7 ac=15"),
        ("check", "Roll a check", "16 dc 18"),
        ("command", "Import a party", "import party.csv"),
        ("settings", "Choose rules", "Resolve, Willpower or both"),
    ]
    if session.campaign.name != DEMO:
        steps.append(("demo", "See the demo", "tracker demo: a fight under way"))
    return (
        BLANK,
        (strong("  Nobody is here yet."), plain(" Press a key, and type:")),
        BLANK,
        *(
            ((f"  {session.keymap.label(action):>2} ", "key"), plain(fit(what, 16)), (how, "pool"))
            for action, what, how in steps
        ),
        BLANK,
        (faint("  pc makes a PC, wil= gives it Resolve, and cha= Will."),),
        (faint("  A foe has Will only if given some: will=2"),),
        (faint("  Every action is saved at once, and can be undone."),),
    )
