"""A check or a struggle in words: the number to roll first, then its cause, the odds and how it
has gone so far."""

from tracker.audience.lanes import SeenLane
from tracker.rules.core.state import PaidRoll
from tracker.view.layout.initiative import short_name
from tracker.view.layout.items import Call, Item, Urgency, roll_now
from tracker.view.text import Line, Span, faint, joined, plain, strong
from tracker.view.wording.phrases import verdict

SHORT_NAME = 10


def label(lane: SeenLane) -> str:
    sides = lane.who.name + (f" vs {lane.vs.name}" if lane.vs else "")
    return sides + (f": {lane.purpose}" if lane.purpose else "")


def lane_item(lane: SeenLane, retry_key: str) -> Item:
    urgency, status = _status(lane, retry_key)
    is_rolled = lane.stage in ("open", "offer")
    heads = _rolled_heads(lane) if is_rolled else _needed_heads(lane)
    odds, setting = _odds(lane), _setting(lane)
    if is_rolled:
        details = [(1, odds), (2, joined([setting, _cause(lane, "The DC is ")], plain(". ")))]
    else:
        details = [(1, joined([setting, odds], plain(". ")))]
    for age, roll in zip(range(len(lane.paid), 0, -1), lane.paid, strict=True):
        details.append((2 + age if age == 1 else 4 + age, (faint(_paid_roll(lane, roll)),)))
    if lane.story:
        details.append((4, ((f'"{lane.story}"', "will"),)))
    call = None
    if lane.stage == "due" and lane.dc is not None:
        call = Call(lane.who.id, lane.who.name, goal(lane.dc, lane.under))
    kept = tuple(detail for detail in details if detail[1])
    return Item(urgency, heads, status, kept, str(lane.lane), call)


def goal(dc: int, under: bool) -> str:
    return f"{dc} or less" if under else f"DC {dc}"


def _status(lane: SeenLane, retry_key: str) -> tuple[Urgency, Span]:
    if lane.stage in ("open", "offer"):
        return Urgency.ANSWER, (" REVEAL? " if lane.stage == "open" else " HOLD ON? ", "due")
    if lane.stage == "locked":
        return Urgency.NEXT_ROUND, faint(" next round")
    if lane.call == "now":
        return Urgency.ROLL_NOW, roll_now(retry_key)
    if lane.call == "waiting":
        return Urgency.OVERDUE, (" overdue", "asking")
    return Urgency.THIS_ROUND, faint(" this round")


def _shift(lane: SeenLane) -> Span:
    penalty = lane.penalty or 0
    if penalty > 0:
        return (f"bonus {penalty:+}", "healthy")
    return (f"penalty {penalty}", "danger") if penalty else plain("no penalty")


def _cause(lane: SeenLane, start: str, end: str = "") -> Line:
    if lane.base_dc is None or not lane.paid:
        return ()
    return (
        plain(f"{start}{lane.base_dc}, with "),
        _shift(lane),
        plain(f" from the last roll{end}"),
    )


def _needed_heads(lane: SeenLane) -> tuple[Line, ...]:
    number = strong("a roll" if lane.dc is None else goal(lane.dc, lane.under))
    full, brief = (
        (strong(name), plain(" needs "), number)
        for name in (lane.who.name, short_name(lane.who.name, SHORT_NAME))
    )
    if lane.base_dc is None:
        return full, brief
    in_short = (plain(f" ({lane.base_dc}, with "), _shift(lane), plain(")"))
    in_figures = (plain(" ("), _shift(lane), plain(")"))
    return full + _cause(lane, " (", ")"), full + in_short, full + in_figures, full, brief


def _rolled_heads(lane: SeenLane) -> tuple[Line, ...]:
    full, brief = (
        (strong(name), plain(f" rolled {lane.total}"))
        for name in (lane.who.name, short_name(lane.who.name, SHORT_NAME))
    )
    if lane.margin is None or lane.dc is None:
        return (
            (*full, faint("; the DC is held back" if lane.has_dc else "; no DC yet")),
            full,
            brief,
        )
    if lane.stage == "open":
        result = (
            "enough" if lane.margin >= 0 else f"{-lane.margin} {'over' if lane.under else 'short'}"
        )
    else:
        result = verdict(lane.margin, lane.vs is not None)
    against = (plain(" for " if lane.under else " against "), strong(goal(lane.dc, lane.under)))
    outcome = (f": {result}", "danger" if lane.margin < 0 else "healthy")
    tersely = (plain(f" vs {lane.dc}"),)
    return (*full, *against, outcome), (*full, *tersely, outcome), full + tersely, brief + tersely


def _setting(lane: SeenLane) -> Line:
    against = f"against {lane.vs.name}" if lane.vs else ""
    purpose = f"for {lane.purpose}" if lane.purpose else ""
    stakes = f"with {lane.stakes} at stake" if lane.stakes else ""
    text = ", ".join(filter(None, (against, purpose, stakes)))
    return (plain(text[0].upper() + text[1:]),) if text else ()


def roll_in_words(total: int, dc: int, margin: int, under: bool) -> str:
    if margin == 0:
        return f"{total} met {dc}"
    verbs = ("stayed under", "went over") if under else ("beat", "fell short of")
    return f"{total} {verbs[0] if margin > 0 else verbs[1]} {dc}"


def _paid_roll(lane: SeenLane, roll: PaidRoll) -> str:
    payer = lane.who if roll.by_roller or lane.vs is None else lane.vs
    when = f"Round {roll.round}" if roll.round else "Earlier"
    rolled = roll_in_words(roll.total, roll.dc, roll.margin, lane.under)
    return f"{when}: {rolled}, and {payer.name} held on"


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    rounded = int(chance * 100 + 0.5 + 1e-9)
    if rounded == 100 and chance < 1:
        return ">99%"
    return "<1%" if rounded == 0 and chance > 0 else f"{rounded}%"


def _odds(lane: SeenLane) -> Line:
    if lane.resolve_chances:
        chances = (f"{n}: {percent(each)}" for n, each in enumerate(lane.resolve_chances, start=1))
        return (plain("Its chance with "), (f"Resolve {'  '.join(chances)}", "resolve"))
    parts = []
    if lane.stage == "offer" and lane.base_dc is not None and lane.margin is not None:
        next_goal = goal(lane.base_dc + (lane.margin if lane.under else -lane.margin), lane.under)
        parts.append(f"If {lane.payer.name} holds on: {next_goal} next")
    if outlook := lane.outlook:
        parts.append(_face(outlook.face, lane.under))
        if outlook.chance is not None:
            parts.append(f"{'up to ' if outlook.unopposed else ''}{percent(outlook.chance)} to win")
    text = ", ".join(parts)
    return ((text[0].upper() + text[1:], "will"),) if parts else ()


def _face(face: int, under: bool) -> str:
    good_faces = face if under else 21 - face
    if not 0 < good_faces < 20:
        return "any face will do" if good_faces > 0 else "no face will do"
    return f"{face}{' or less' if under else '+'} on the die"
