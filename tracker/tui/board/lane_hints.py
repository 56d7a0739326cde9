"""The line above the keys that names what the lanes are waiting for."""

from tracker.audience.lanes import SeenLane
from tracker.tui.board import lane_keys
from tracker.tui.session import Session
from tracker.view.layout.initiative import short_name
from tracker.view.text import BLANK, Line, plain, width_of

_VERBS = {"reveal": "reveal", "extend": "pay", "stand": "let stand", "retry": "retry"}


def lane_hint(session: Session, width: int) -> Line:
    """Each of the four keys that has something to answer, naming the lane and who would pay."""
    waiting = {action: lanes for action in _VERBS if (lanes := _lanes_to_hint(session, action))}
    if not waiting:
        return BLANK
    hints = session.keymap.hints
    numbers = {lane.lane for lanes in waiting.values() for lane in lanes}
    if len(numbers) == 1:
        pairs = [(action, _spelled_out(action, lanes[0])) for action, lanes in waiting.items()]
        line = ((f" Lane {min(numbers)}:", "asking"), *hints(pairs))
    else:
        line = hints([(action, _with_lanes(action, lanes)) for action, lanes in waiting.items()])
    if width_of(line) > width:
        line = hints([(action, _in_brief(action, lanes)) for action, lanes in waiting.items()])
    tip = _resolve_tip(session, waiting.get("reveal", []))
    return line + tip if width_of(line + tip) <= width else line


def _lanes_to_hint(session: Session, action: str) -> list[SeenLane]:
    lanes = lane_keys.lanes_for(session, lane_keys.BY_ACTION[action])
    return [lane for lane in lanes if _is_worth_a_hint(session, action, lane)]


def _is_worth_a_hint(session: Session, action: str, lane: SeenLane) -> bool:
    """Not a payment that everyone can see will not happen."""
    if action in ("reveal", "retry"):
        return True
    has_won = lane.stage == "open" and lane.margin is not None and lane.margin >= 0
    if has_won or not session.board.settings.uses_will:
        return action == "stand" and lane.stage == "offer"
    return action == "stand" or lane_keys.may_pay(session.board.find(lane.payer.id))


def _spelled_out(action: str, lane: SeenLane) -> str:
    if action == "extend":
        return f"{short_name(lane.payer.name, 16)} pays Will"
    if action == "retry":
        return f"{short_name(lane.who.name, 16)} retries"
    return "let it stand" if action == "stand" else action


def _with_lanes(action: str, lanes: list[SeenLane]) -> str:
    if len(lanes) == 1:
        return f"{_spelled_out(action, lanes[0])} (lane {lanes[0].lane})"
    return f"{_VERBS[action]}: lane {' or '.join(str(lane.lane) for lane in lanes)}"


def _in_brief(action: str, lanes: list[SeenLane]) -> str:
    return f"{_VERBS[action]} {','.join(str(lane.lane) for lane in lanes)}"


def _resolve_tip(session: Session, open_lanes: list[SeenLane]) -> Line:
    board = session.board
    roller = open_lanes[0].who.id if len(open_lanes) == 1 else None
    if roller not in board.rows or not board.settings.uses_resolve:
        return BLANK
    row = "" if roller == session.selection.target(board) else f"{board.rows[roller] + 1} "
    return (plain("  "), (row + session.keymap.label("spend"), "key"), plain(" add Resolve"))
