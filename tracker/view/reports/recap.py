"""What a GM posts afterwards: the fights, each struggle, who spent what, and what comes back."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from tracker.audience.board import Board
from tracker.audience.log import SeenEntry
from tracker.rules.checks.events import (
    CheckDropped,
    CheckEnded,
    CheckEvent,
    CheckRolled,
    Extended,
    Revealed,
)
from tracker.rules.core.events import Event, Personal
from tracker.rules.health.events import Damaged, Died
from tracker.rules.house.events import Spent
from tracker.rules.house.uses import USES
from tracker.rules.pools.events import PoolChanged
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.rules.turns.events import FightEnded
from tracker.view.layout.card import returns_text
from tracker.view.text import counted, listed
from tracker.view.wording.phrases import ending, points_of, subject, target, verdict


class Fight(Struct):
    day: int
    rounds: int = 1
    ended: bool = False
    foes: list[str] = []
    fell: list[str] = []


class Struggle(Struct):
    who: str
    vs: str | None = None
    purpose: str = ""
    rolls: list[str] = []
    outcome: str = "Still under way."
    extended: bool = False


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


Outline = dict[str, list[tuple[str, list[str]]]]  # Heading -> points, each with its sub-points.


def recap_of(entries: list[SeenEntry], board: Board) -> Recap:
    returns = {m.name: p.returns for m in board.party if (p := m.pool(RESOLVE)) and p.returns}
    events = [(entry, event) for entry in entries for event in entry.events]
    return Recap(_fights(events), _struggles(events), _spent(e for _, e in events), returns)


def _fights(events: list[tuple[SeenEntry, Event]]) -> list[Fight]:
    fights: list[Fight] = []
    for entry, event in events:
        running = fights[-1] if fights and not fights[-1].ended else None
        if running is None and (entry.round or isinstance(event, FightEnded)):
            fights.append(running := Fight(entry.day))
        if running is None:
            continue
        running.rounds = entry.round or running.rounds
        if isinstance(event, FightEnded):
            running.rounds, running.ended = event.rounds, True
        elif isinstance(event, Personal) and event.who.id:
            if event.who.foe and event.who.name not in running.foes:
                running.foes.append(event.who.name)
            dropped = isinstance(event, Damaged) and event.health in ("down", "dying")
            if (dropped or isinstance(event, Died)) and event.who.name not in running.fell:
                running.fell.append(event.who.name)
    return fights


def _struggles(events: list[tuple[SeenEntry, Event]]) -> list[Struggle]:
    checks: dict[int, Struggle] = {}
    for entry, event in events:
        if not isinstance(event, CheckEvent):
            continue
        check = checks.setdefault(event.check, Struggle(subject(event.who)))
        match event:
            case CheckRolled(who, _, _, vs, purpose, _, again):
                check.who, check.vs, check.purpose = subject(who), vs.name if vs else None, purpose
                check.extended |= again
            case Revealed(_, _, total, dc, margin, under, contest):
                when = f"Round {entry.round}" if entry.round else f"Day {entry.day}"
                roll = f"{total} vs {target(dc, under)}, {verdict(margin, contest)}"
                check.rolls.append(f"{when}: {roll}.")
            case Extended(who, _, _, story, _, free):
                paid = f"{subject(who)} pays {1 - free} Will{f': {story}' if story else '.'}"
                check.rolls[-1:] = [" ".join([*check.rolls[-1:], paid])]
                check.extended = True
            case CheckEnded():
                check.outcome = ending(event)
            case CheckDropped(who):
                check.outcome = f"It ends as {who.name} leaves play."
    return [check for check in checks.values() if check.extended]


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
    sections: Outline = {
        "Fights": [_fight_point(fight) for fight in recap.fights],
        "Struggles": [_struggle_point(struggle) for struggle in recap.struggles],
        "Spent": [(_outlay_text(outlay), []) for outlay in recap.spent],
        "Resolve to come back": [
            (f"{name}: {returns_text(days)}", []) for name, days in recap.resolve_returns.items()
        ],
    }
    return {heading: points for heading, points in sections.items() if points}


def _fight_point(fight: Fight) -> tuple[str, list[str]]:
    length = counted(fight.rounds, "round") + ("" if fight.ended else " so far")
    against = f" against {listed(fight.foes)}" if fight.foes else ""
    return f"Day {fight.day}: {length}{against}", [f"Fell: {listed(fight.fell)}"] * bool(fight.fell)


def _struggle_point(struggle: Struggle) -> tuple[str, list[str]]:
    sides = " vs ".join(filter(None, (struggle.who, struggle.vs)))
    return ": ".join(filter(None, (sides, struggle.purpose))), [*struggle.rolls, struggle.outcome]


def _outlay_text(outlay: Outlay) -> str:
    uses = ", ".join(what + f" x{times}" * (times > 1) for what, times in outlay.on.items())
    return f"{outlay.who}: {points_of(outlay.pool, outlay.points)}" + (f" ({uses})" if uses else "")
