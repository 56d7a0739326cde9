"""What the board says when no menu or prompt is open: a remark, and the keys."""

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature
from tracker.tui.board.attack_keys import traits_of
from tracker.tui.board.lane_hints import lane_hint
from tracker.tui.board.roll_hints import roll_hint
from tracker.tui.session import Session
from tracker.view.layout.card import summary_line
from tracker.view.text import BLANK, Line, clip_line, faint, plain, strong

_EMPTY = ("add", "battle", "settings", "quit")
_AT_PEACE = ("battle", "initiative", "add", "edit", "check", "spend", "time", "next", "undo")
_FIGHTING = (
    "next", "attack", "save", "spend", "check", "damage", "effect", "undo", "add", "heal",
    "battle", "edit", "log",
)  # fmt: skip


def board_footer(session: Session, width: int) -> tuple[Line, Line]:
    board = session.board
    actions = _FIGHTING if board.round is not None else _AT_PEACE if board.creatures else _EMPTY
    keys = [
        (action, "round" if action == "next" and board.round is None else action)
        for action in (*actions, "help")
        if action != "spend" or board.settings.rules != "none"
    ]
    upper = roll_hint(session, width) or lane_hint(session, width) or _remark(session)
    return clip_line(upper, width), session.keymap.hints(keys, width)


def _remark(session: Session) -> Line:
    board = session.board
    if marked := len(session.selection.marked):
        keys = [(each, each) for each in ("attack", "save", "damage", "heal", "effect")]
        keys.append(("half", "for half"))
        return (strong(f" {marked} marked "), *session.keymap.hints(keys), faint("  Esc unmarks"))
    creature = board.find(session.selection.target(board))
    if advice := _what_is_pressing(session, creature):
        return (faint(f" {advice}"),)
    if creature and creature.id == board.turn and not creature.in_party:
        return _on_a_foes_turn(session, creature)
    if creature and (summary := summary_line(creature)):
        return summary
    advice = _next_step(session, creature) if creature and board.round is None else ""
    return (faint(f" {advice}"),) if advice else BLANK


def _what_is_pressing(session: Session, creature: SeenCreature | None) -> str:
    board, label = session.board, session.keymap.label
    if board.awaits_counts:
        return f"{label('initiative')} takes this round's counts; {label('next')} rolls the rest."
    if board.hidden_turn and not session.selection.cursor:
        return "The GM acts."
    if board.is_first_drop and any(member.health == "dying" for member in board.party):
        return f"Which game is this? {label('settings')} g picks one, with its rules for dying."
    if creature and creature.health == "dying":
        return f"{creature.name} is dying. {label('battle')} S stabilises at no cost."
    if leader := _new_leader(board):
        return f"To begin with the new leader: {leader} {label('battle')} t"
    return f"Morale? {label('battle')} m checks it for the foes." if board.morale_is_due else ""


def _on_a_foes_turn(session: Session, foe: SeenCreature) -> Line:
    board = session.board
    keys = [("attack", "attacks a row"), ("block", "its block")]
    by_sides = board.settings.initiative == "sides"
    if by_sides or len(board.copies_of(foe)) > 1:
        keys.insert(1, ("next-group", "past its side" if by_sides else "past its kind"))
    traits = "; ".join(traits_of(board, foe.id))
    return (*session.keymap.hints(keys), faint(f"  {traits}"))


def _next_step(session: Session, creature: SeenCreature) -> str:
    board, label = session.board, session.keymap.label
    if not board.party:
        return f"These are all foes. {label('edit')} p makes {creature.name} a PC."
    lacks_wil = board.settings.uses_resolve and not board.party_resolve and "rules" in board.chosen
    if lacks_wil and len(board.party) == len(board.creatures):
        return f"Nobody has Resolve. It is half a WIL score, which {label('edit')} w gives."
    if len(board.party) < len(board.creatures):
        return (
            f"To fight: {label('initiative')} takes counts (Enter skips one); "
            f"{label('battle')} s starts and rolls the rest."
        )
    if session.campaign.save.head.last_number >= 10:
        return ""
    foes = "2 wolf" if board.settings.traits.bestiary else "3 Goblin hp=7"
    return (
        f"Try a check: {label('check')}, then 16 dc 18 and Enter."
        f" Or add foes: {label('add')}, then {foes}"
    )


def _new_leader(board: Board) -> int | None:
    """Its row, when counts typed over the tracker's own have put someone above the turn."""
    if board.settings.initiative == "d20" or board.turn is None or board.up_next is None:
        return None
    row = board.rows[board.up_next]
    return row + 1 if row < board.rows[board.turn] else None


def greet_demo(session: Session) -> None:
    retry, following = session.keymap.label("retry"), session.keymap.label("next")
    session.message = (
        plain("Tamsin's attack missed, and she holds on. Press "), (retry, "key"),
        plain(", type a total such as 19, then Enter. "), (following, "key"), plain(" goes on."),
    )  # fmt: skip
