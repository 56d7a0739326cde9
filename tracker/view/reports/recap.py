"""What a GM posts afterwards: the story of each fight and struggle, and then the sums."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from msgspec import Struct

from tracker.audience.board import Board
from tracker.audience.log import SeenEntry
from tracker.rules.checks.events import Extended
from tracker.rules.core.events import Event
from tracker.rules.house.events import Spent
from tracker.rules.house.uses import USES
from tracker.rules.pools.events import PoolChanged
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.rules.roster.names import split_number
from tracker.view.layout.card import returns_text
from tracker.view.reports.chronicle import Blow, Chronicle, Fight, Struggle, Twist
from tracker.view.text import counted, listed
from tracker.view.wording.phrases import points_of, subject

_DEED_WORDS = {"fell": "felled", "died": "killed"}
_TWIST_WORDS = {
    "fell": "fell",
    "died": "died",
    "rose": "got back up",
    "stabilised": "pulled through",
}


class Outlay(Struct):
    who: str
    pool: str
    points: int | None  # None where the amount is secret.
    on: dict[str, int]


class Recap(Struct):
    fights: list[Fight]
    struggles: list[Struggle]
    spent: list[Outlay]
    resolve_returns: dict[str, tuple[int, ...]]


Point = tuple[str, list[str]]  # With its sub-points.
Outline = list[tuple[str, list[Point]]]  # Headings, each with its points.


def recap_of(entries: list[SeenEntry], board: Board) -> Recap:
    returns = {m.name: p.returns for m in board.party if (p := m.pool(RESOLVE)) and p.returns}
    told, events = Chronicle(entries), (event for entry in entries for event in entry.events)
    return Recap(told.fights, told.struggles, _spent(events), returns)


def _spent(events: Iterable[Event]) -> list[Outlay]:
    spends: dict[tuple[str, str], list[tuple[str, int | None]]] = defaultdict(list)
    for event in events:
        match event:
            case Spent(who, use, points):
                spends[subject(who), USES[use].pool].append((USES[use].label.lower(), points))
            case Extended(who, free=False):
                spends[subject(who), WILL].append(("holding on", 1))
            case PoolChanged(who, pool, "use", change):
                spends[subject(who), pool].append(("", -change))
    outlays = []
    for (name, pool), each in spends.items():
        known = [points for _, points in each if points is not None]
        total = sum(known) if len(known) == len(each) else None
        outlays.append(Outlay(name, pool, total, Counter(what for what, _ in each if what)))
    return outlays


def outline(recap: Recap) -> Outline:
    returns = recap.resolve_returns.items()
    sums: Outline = [
        ("Spent", [(_outlay_text(outlay), []) for outlay in recap.spent]),
        ("Resolve to come back", [(f"{name}: {returns_text(days)}", []) for name, days in returns]),
    ]
    return _chapters(recap) + [section for section in sums if section[1]]


def _chapters(recap: Recap) -> Outline:
    """A chapter for each fight, and one for a day's struggles between fights."""
    by_fight = defaultdict(list)
    for struggle in recap.struggles:
        by_fight[struggle.fight].append(struggle)
    chapters = [
        (fight.entry, _fight_heading(fight), _fight_points(fight, by_fight[place]))
        for place, fight in enumerate(recap.fights)
    ]
    chapters += [
        (each.entry, f"Day {each.day}", [_struggle_point(each)]) for each in by_fight[None]
    ]
    story: Outline = []
    for _, heading, points in sorted(chapters, key=lambda chapter: chapter[0]):
        if story and story[-1][0] == heading and ":" not in heading:
            story[-1][1].extend(points)
        else:
            story.append((heading, points))
    return story


def _crowd(names: list[str]) -> str:
    """Three or more copies go by one name."""
    kinds = defaultdict(list)
    for name in names:
        kinds[split_number(name)[0]].append(name)
    each_kind = ([f"{stem} x{len(them)}"] if them[2:] else them for stem, them in kinds.items())
    return listed([name for kind in each_kind for name in kind])


def _fight_heading(fight: Fight) -> str:
    return f"Day {fight.day}: " + (
        f"the fight with {_crowd(fight.foes)}" if fight.foes else "a fight"
    )


def _fight_points(fight: Fight, struggles: list[Struggle]) -> list[Point]:
    length = counted(fight.rounds, "round")
    fighters = _crowd(fight.party) or "They"
    opening = f"{fighters} fought for {length}{'' if fight.ended else ', and it is not over'}."
    moments = [(each.entry, _struggle_point(each)) for each in struggles]
    for _, in_a_round in groupby(fight.twists, lambda twist: twist.round):
        twists = list(in_a_round)
        moments.append((twists[0].entry, (_twists_text(twists), [])))
    points = [(opening, []), *(point for _, point in sorted(moments, key=lambda each: each[0]))]
    if fight.hardest_blow:
        points.append((_blow_text(fight.hardest_blow), []))
    return points


def _twists_text(twists: list[Twist]) -> str:
    clauses = []
    for (what, by), alike in groupby(twists, lambda twist: (twist.what, twist.by)):
        names = _crowd(list(dict.fromkeys(twist.who for twist in alike)))
        clauses.append(
            f"{by} {_DEED_WORDS[what]} {names}" if by else f"{names} {_TWIST_WORDS[what]}"
        )
    return f"In round {twists[0].round}, {', then '.join(clauses)}."


def _blow_text(blow: Blow) -> str:
    source = f" from {blow.by}" if blow.by else ""
    return f"The hardest blow came in round {blow.round}: {blow.who} took {blow.amount}{source}."


def _struggle_point(struggle: Struggle) -> Point:
    against = f" against {struggle.vs}" if struggle.vs else ""
    purpose = f": {struggle.purpose}" if struggle.purpose else "."
    return f"{struggle.who} struggled{against}{purpose}", [*struggle.rolls, struggle.outcome]


def _outlay_text(outlay: Outlay) -> str:
    uses = ", ".join(f"{what} x{times}" if times > 1 else what for what, times in outlay.on.items())
    return f"{outlay.who}: {points_of(outlay.pool, outlay.points)}" + (f" ({uses})" if uses else "")
