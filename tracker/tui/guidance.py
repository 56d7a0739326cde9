"""What the board says when no menu or prompt is open: the pending question, and the keys."""

from tracker.audience.lanes import SeenLane
from tracker.demo import NAME as DEMO
from tracker.tui import answers
from tracker.tui.session import Session
from tracker.view.footer import keys_line
from tracker.view.initiative import short_name
from tracker.view.sheet import summary_line
from tracker.view.text import BLANK, Line, clip_line, faint, fit, plain, strong, width_of


def _keys(session: Session, pairs: list[tuple[str, str]], width: int) -> Line:
    label = session.keymap.label
    return keys_line([(" ".join(map(label, names.split())), text) for names, text in pairs], width)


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
    upper = _question(session, width) or _remark(session)
    return clip_line(upper, width), _keys(session, [*keys, ("help", "help")], width)


def _question(session: Session, width: int) -> Line:
    """Each of the four keys that has something to answer, naming the lane and who would pay."""
    asked = [lane for lane in session.board.lanes if lane.stage in ("open", "offer")]
    due = answers.lanes_for(session, answers.RETRY)
    pairs = []
    if to_reveal := answers.lanes_for(session, answers.REVEAL):
        pairs.append(("reveal", "reveal" + _which(to_reveal, asked)))
    offers = answers.lanes_for(session, answers.EXTEND)
    if any(map(_may_be_lost, offers)) and session.board.settings.uses_will:
        first = offers[0]
        payer = (first.loser if first.stage == "offer" else None) or first.who
        who = f"{short_name(payer.name, 16)} pays Will" if len(offers) == 1 else "pay Will"
        pairs += [("extend", who + _which(offers, asked)), ("stand", "let it stand")]
    if due:
        rollers = [short_name(lane.who.name, 16) for lane in due]
        if len(due) == 1:
            pairs.append(("retry", f"{rollers[0]} retries{_which(due, asked) if asked else ''}"))
        else:
            pairs.append(("retry", "retry (which?)" if asked else f"retry: {' or '.join(rollers)}"))
    named = asked or due
    if not (named and pairs):
        return BLANK
    head: Line = ((f" Lane {named[0].lane}:", "asking"),) if len(named) == 1 else ()
    line = head + _keys(session, pairs, 1000)
    tip = _resolve_tip(session, to_reveal)
    return line + tip if width_of(line + tip) <= width else line


def _may_be_lost(lane: SeenLane) -> bool:
    return lane.stage == "offer" or lane.margin is None or lane.margin < 0


def _which(lanes: list[SeenLane], asked: list[SeenLane]) -> str:
    if len(lanes) > 1:
        return " (which?)"
    return "" if lanes == asked else f" (lane {lanes[0].lane})"


def _resolve_tip(session: Session, open_lanes: list[SeenLane]) -> Line:
    board = session.board
    ids = [creature.id for creature in board.creatures]
    if len(open_lanes) != 1 or open_lanes[0].who.id not in ids or not board.settings.uses_resolve:
        return BLANK
    roller = open_lanes[0].who.id
    row = "" if roller == session.selection.target(board) else f"{ids.index(roller) + 1} "
    return (plain("  "), (row + session.keymap.label("spend"), "key"), plain(" add Resolve"))


def _remark(session: Session) -> Line:
    board, label = session.board, session.keymap.label
    if marked := len(session.selection.marked):
        keys = [("damage", "damage"), ("heal", "heal"), ("effect", "effect"), ("half", "for half")]
        return (strong(f" {marked} marked "), *_keys(session, keys, 1000), faint("  Esc unmarks"))
    if board.hidden_turn and not session.selection.cursor:
        return (faint(" The GM acts."),)
    creature = board.find(session.selection.target(board))
    if creature and (summary := summary_line(creature)):
        return summary
    if board.round is None and any(not creature.in_party for creature in board.creatures):
        return (faint(f" To fight: {label('initiative')} takes the players' counts, then "
                      f"{label('battle')} s starts and rolls the rest."),)  # fmt: skip
    if board.round is None and board.creatures and session.campaign.save.head.at < 10:
        return (faint(f" Try a check: {label('check')}, then 16 dc 18 and Enter."
                      f" Or add foes: {label('add')}, then 3 Goblin hp=7"),)  # fmt: skip
    return BLANK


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
        (faint("  wil= gives a PC Resolve, and cha= gives Will."),),
        (faint("  Every action is saved at once, and can be undone."),),
    )
