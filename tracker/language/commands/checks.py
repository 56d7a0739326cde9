"""Commands for checks and struggles."""

from collections.abc import Callable
from typing import Any

from tracker.audience.lanes import SeenLane
from tracker.audience.rolls import SeenRoll
from tracker.audience.viewer import SOMEONE
from tracker.language import who
from tracker.language.reader import Reader
from tracker.language.totals import read_natural, read_optional_total, read_total
from tracker.rules.checks.moves import Concede, Extend, Retry, Reveal, RollCheck
from tracker.rules.core import limits
from tracker.rules.core.notation import Amount
from tracker.rules.core.problems import Mistake, Refusal
from tracker.rules.rolls.moves import HoldLine, RevealLines


def _opponent(reader: Reader) -> int:
    """Not a row number, since `12 vs 15` is how people say a DC."""
    if (word := reader.peek()) and word.is_number:
        raise Mistake(f"vs takes the opponent's name. For a DC, write dc {word.raw[:6]}")
    return who.read_one(reader, "the opponent")


def _read_clauses(reader: Reader, *keywords: str, total: Amount | None = None) -> dict[str, Any]:
    readers: dict[str, Callable[[], object]] = {
        "dc": lambda: reader.amount("the DC", -limits.COUNT, limits.COUNT),
        "vs": lambda: _opponent(reader),
        "nat": lambda: read_natural(reader, total),
        "bonus": lambda: reader.number("the bonus", -limits.POINTS, limits.POINTS),
        "lane": lambda: reader.number("the lane", 1, limits.LANES),
        "for": lambda: reader.text("a few words"),
    }
    found = {}
    for keyword in reader.clauses(*keywords):
        if keyword in ("vs", "for") or keyword not in readers:
            reader.note(keyword)
        found[keyword] = readers[keyword]() if keyword in readers else True
    return found


def _lines_meant(reader: Reader, creature: int, clauses: dict[str, Any]) -> list[SeenRoll]:
    """A waiting line is newer than any check, so it comes first unless a lane is named."""
    picked = reader.scope.picked.waiting
    return [
        line
        for line in reader.scope.truth().rolls
        if creature in (line.who.id, line.other and line.other.id) and picked in (None, line.id)
        if not clauses.keys() & {"lane", "dc"}
    ]


def check(reader: Reader) -> RollCheck:
    roller, amount = who.read_one(reader), read_total(reader)
    clauses = _read_clauses(
        reader, "dc", "vs", "nat", "bonus", "under", "reflect", "for", total=amount
    )
    if "reflect" in clauses and "vs" not in clauses:
        raise Mistake("Only a contest can reflect. Name the opponent with: vs WHO")
    return RollCheck(
        roller,
        amount,
        clauses.get("dc"),
        clauses.get("vs"),
        clauses.get("nat"),
        clauses.get("bonus"),
        "under" in clauses,
        "reflect" in clauses,
        clauses.get("for", ""),
    )


def _lane_meant(
    reader: Reader, creature: int, number: int | None, *fits: Callable[[SeenLane], bool]
) -> int:
    """The first test that any of its lanes passes decides. A lane that passes none is still
    handed to the rules, which say best why it cannot be answered."""
    scope = reader.scope
    if scope.picked.waiting is not None:
        return scope.picked.waiting
    own = [
        lane
        for lane in scope.board.lanes
        if creature in (lane.who.id, lane.vs and lane.vs.id) and number in (None, lane.lane)
    ]
    seen = scope.board.find(creature)
    name = seen.name if seen else SOMEONE.title()
    if not own:
        raise Refusal(f"{name} has no check {f'in lane {number}' if number else 'waiting'}.")
    lanes = next(filter(None, (list(filter(test, own)) for test in fits)), own[:1])
    if len(lanes) > 1:
        choices = " or ".join(f"lane {lane.lane}" for lane in lanes[:6])
        raise Mistake(f"{name} is in several checks. Add {choices}.")
    return lanes[0].id


def _as_roller(reader: Reader, creature: int, number: int | None, *stages: str) -> int:
    tests = [
        lambda lane, stage=stage: lane.who.id == creature and lane.stage == stage
        for stage in stages
    ]
    check_id = _lane_meant(reader, creature, number, *tests, lambda lane: lane.who.id == creature)
    for lane in reader.scope.board.lanes:
        if lane.id == check_id and lane.who.id != creature:
            raise Refusal(f"In lane {lane.lane} it is {lane.who.name} who rolls.")
    return check_id


def reveal(reader: Reader) -> Reveal | RevealLines:
    if not (reader.picked or reader.peek()) and reader.scope.board.rolls:
        reader.expect("who, if not all open lines")
        if not any(line.stage == "open" for line in reader.scope.board.rolls):
            raise Refusal("No line is open.")
        return RevealLines()
    roller, clauses = who.read_one(reader), _read_clauses(reader, "dc", "lane")
    lines = _lines_meant(reader, roller, clauses)
    if any(line.stage == "open" and line.who.id == roller for line in lines):
        return RevealLines(roller)
    return Reveal(_as_roller(reader, roller, clauses.get("lane"), "open"), clauses.get("dc"))


def retry(reader: Reader) -> Retry:
    roller, amount = who.read_one(reader), read_optional_total(reader)
    clauses = _read_clauses(reader, "dc", "nat", "lane", total=amount)
    check_id = _as_roller(reader, roller, clauses.get("lane"), "due", "locked")
    return Retry(check_id, amount, clauses.get("dc"), clauses.get("nat"))


def _has_lost_a_line(reader: Reader, creature: int, clauses: dict[str, Any]) -> bool:
    """Or has a part in one, and in no lane: then the rules say best why it cannot pay."""
    lines, lanes = _lines_meant(reader, creature, clauses), reader.scope.board.lanes
    has_lane = any(creature in (lane.who.id, lane.vs and lane.vs.id) for lane in lanes)
    return any(not has_lane or (line.loser and line.loser.id == creature) for line in lines)


def _lost_by(lane: SeenLane, creature: int) -> bool:
    return lane.stage == "offer" and lane.loser is not None and lane.loser.id == creature


def extend(reader: Reader) -> Extend | HoldLine:
    payer, clauses = who.read_one(reader), _read_clauses(reader, "lane", "for")
    if _has_lost_a_line(reader, payer, clauses):
        return HoldLine(payer, clauses.get("for", ""), reader.scope.picked.waiting)
    check_id = _lane_meant(reader, payer, clauses.get("lane"), lambda lane: _lost_by(lane, payer))
    return Extend(check_id, payer, clauses.get("for", ""))


def concede(reader: Reader) -> Concede:
    loser, clauses = who.read_one(reader), _read_clauses(reader, "lane")
    check_id = _lane_meant(
        reader,
        loser,
        clauses.get("lane"),
        lambda lane: _lost_by(lane, loser) or lane.stage in ("locked", "due"),
        lambda lane: lane.stage == "offer",
    )
    return Concede(check_id, loser)
