"""The struggle lane: the DC with its sum, the penalty, the last roll, and the odds."""

from functools import lru_cache

from rich.cells import cell_len

from tracker.audience.lanes import SeenLane
from tracker.rules.core.state import PaidRoll
from tracker.view.text import (
    Line,
    Span,
    clip_line,
    faint,
    fit,
    joined,
    plain,
    rule,
    spread,
    strong,
    width_of,
)
from tracker.view.wording.phrases import target, verdict

ROOMY = 76


def _sides(lane: SeenLane) -> str:
    return lane.who.name + (f" vs {lane.vs.name}" if lane.vs else "")


def label(lane: SeenLane) -> str:
    return _sides(lane) + (f": {lane.purpose}" if lane.purpose else "")


def _dc(lane: SeenLane) -> Line:
    if lane.dc is None or lane.base_dc is None:
        return (faint("DC held back" if lane.has_dc else "no DC yet"),)
    shift = lane.dc - lane.base_dc
    its_sum = f" = {lane.base_dc} {'-' if shift < 0 else '+'} {abs(shift)}" if lane.paid else ""
    return (strong(target(lane.dc, lane.under)), plain(its_sum))


def _penalty(lane: SeenLane) -> Span:
    if lane.penalty is None or not lane.paid:
        return plain("")
    if lane.penalty > 0:
        return (f"bonus {lane.penalty:+}", "healthy")
    return (f"penalty {lane.penalty}", "danger" if lane.penalty else "plain")


def _status(lane: SeenLane, roomy: bool, retry_key: str) -> Span:
    if lane.stage == "open":
        return ("not revealed" if roomy else "open", "asking")
    if lane.stage == "offer":
        return ("hold on?", "asking")
    if lane.stage == "locked":
        return faint("rolls next round" if roomy else "next round")
    if lane.call == "now":
        return (f" ROLL NOW{f' ({retry_key})' if retry_key and roomy else ''} ", "due")
    if lane.call == "waiting":
        return ("waits for a roll" if roomy else "waits", "asking")
    return faint("due this round" if roomy else "this round")


def _roll(lane: SeenLane, total: int, dc: int, margin: int, number: int | None) -> str:
    when = f"R{number} " if number else ""
    return f"{when}{total} vs {dc}, {verdict(margin, lane.vs is not None)}"


def _paid_roll(lane: SeenLane, roll: PaidRoll) -> str:
    payer = lane.who if roll.by_roller or lane.vs is None else lane.vs
    return f"{_roll(lane, roll.total, roll.dc, roll.margin, roll.round)}, {payer.name} paid"


def _last_roll(lane: SeenLane) -> str:
    if lane.stage in ("locked", "due"):
        return _paid_roll(lane, lane.paid[-1])
    if lane.margin is None or lane.dc is None or lane.base_dc is None:
        return f"rolled {lane.total}"
    if lane.stage == "open":
        return f"rolled {lane.total}" + (
            f", {-lane.margin} short" if lane.margin < 0 else ", enough"
        )
    next_dc = lane.base_dc + (lane.margin if lane.under else -lane.margin)
    rolled = _roll(lane, lane.total, lane.dc, lane.margin, lane.round)
    return f"{rolled}; if paid, {target(next_dc, lane.under)}"


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    rounded = int(chance * 100 + 0.5 + 1e-9)
    if rounded == 100 and chance < 1:
        return ">99%"
    return "<1%" if rounded == 0 and chance > 0 else f"{rounded}%"


def _odds(lane: SeenLane) -> str:
    if lane.resolve_chances:
        chances = enumerate(lane.resolve_chances, start=1)
        return "Resolve " + "  ".join(f"{points}: {percent(chance)}" for points, chance in chances)
    if lane.outlook is None:
        return ""
    face, chance = lane.outlook.face, lane.outlook.chance
    good_faces = face if lane.under else 21 - face
    needs = f"needs {face}{' or less' if lane.under else '+'}"
    needs = "any face" if good_faces >= 20 else "no face will do" if good_faces <= 0 else needs
    if chance is None:
        return needs
    return f"{needs}, {'up to ' * lane.outlook.unopposed}{percent(chance)} to win"


@lru_cache(maxsize=64)
def _lane(
    lane: SeenLane, widths: tuple[int, int, int], width: int, depth: int, retry_key: str
) -> tuple[Line, ...]:
    label_width, dc_width, penalty_width = widths
    gap = plain("  " if width >= ROOMY else " ")
    status = _status(lane, width >= ROOMY, retry_key)
    dc, (penalty, penalty_role) = _dc(lane), _penalty(lane)
    overflows = depth == 3 and bool(lane.purpose) and cell_len(label(lane)) > label_width
    title = fit(_sides(lane) if overflows else label(lane), label_width)
    head = (
        (f" {lane.lane} {title}", "due" if status[1] == "due" else "plain"),
        gap,
        *dc,
        plain(" " * (dc_width - width_of(dc))),
        gap,
        (penalty.ljust(penalty_width), penalty_role),
        gap,
        status,
    )
    story: Line = ((f'"{lane.story}"', "will"),) if lane.story else ()
    odds: Line = ((_odds(lane), "resolve" if lane.resolve_chances else "will"),)
    detail: Line = (faint(f"   {_last_roll(lane)}"),)
    if depth == 2 and story:
        detail += (faint(": "), *story)
    if odds[0][0]:
        edge = max(79, width_of(head), width_of(detail + odds) + 3)
        detail = spread(detail, odds, min(width - 1, edge))
    words = joined([(plain(lane.purpose),) * overflows, story], plain("  "))
    lines = [head, detail, (plain("   "), *words)][: depth if words else min(depth, 2)]
    return tuple(clip_line(line, width) for line in lines)


def lanes_height(lanes: tuple[SeenLane, ...], depth: int) -> int:
    return bool(lanes) + sum(depth if lane.story or lane.purpose else 2 for lane in lanes)


def lane_lines(lanes: tuple[SeenLane, ...], width: int, height: int, retry_key: str) -> list[Line]:
    """With too little room, lanes lose their detail first. Those that ask something keep theirs
    longest, and are the last to be left out."""
    if not lanes or height < 2:
        return []
    dc = max(width_of(_dc(lane)) for lane in lanes)
    penalty = max(len(_penalty(lane)[0]) for lane in lanes)
    rest = dc + penalty + (3 + 6 + 17 if width >= ROOMY else 3 + 3 + 11) + (lanes[-1].lane > 9)
    longest = max(cell_len(label(lane)) for lane in lanes)
    widths = (max(8, min(max(longest + 1, 80 - rest), width - rest)), dc, penalty)

    depth = next((d for d in (3, 2) if lanes_height(lanes, d) <= height), 1)
    pressing = sorted(lanes, key=_patience)[: height - 1]
    detailed = pressing[: height - 1 - len(pressing)]
    more = f" ({len(lanes) - len(pressing)} more)" * (len(pressing) < len(lanes))
    lines = [rule((strong("Struggles"), faint(more)), width)]
    for lane in lanes:
        if lane in pressing:
            lines += _lane(lane, widths, width, max(depth, 1 + (lane in detailed)), retry_key)
    return lines


def _patience(lane: SeenLane) -> int:
    if lane.stage == "due":
        return ("now", "waiting", "later").index(lane.call) * 2
    return 5 if lane.stage == "locked" else 1
