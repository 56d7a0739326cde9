"""Fights, rounds and turns, in words."""

from collections import defaultdict

from tracker.rules.core.events import Event
from tracker.rules.turns.events import (
    Counted,
    CountsAwaited,
    Delayed,
    FightBegan,
    FightEnded,
    MoraleChecked,
    Reordered,
    RoundBegan,
    SteppedIn,
    Surprised,
    TurnBegan,
    XpEarned,
)
from tracker.view.text import counted, listed
from tracker.view.wording.phrases import all_do


def sentence(event: Event) -> str:
    match event:
        case FightBegan():
            return "The fight begins."
        case FightEnded(rounds):
            return f"The fight ends after {counted(rounds, 'round')}."
        case XpEarned(xp, pcs):
            share = f", or {xp // pcs:,} for each of {pcs} PCs" if pcs > 1 else ""
            return f"The fallen foes are worth {xp:,} XP{share}."
        case RoundBegan(number):
            return f"Round {number}." if number else "A new round."
        case CountsAwaited():
            return "Roll for initiative."
        case TurnBegan(who):
            return f"{who.name}'s turn."
        case Reordered(who, up):
            return f"{who.name} moves {'up' if up else 'down'} in the order."
        case Delayed(who):
            return f"{who.name} delays."
        case SteppedIn(who):
            return f"{who.name} steps in."
    raise NotImplementedError(event)


def _counted(run: list[Counted]) -> list[str]:
    names = defaultdict(list)
    for event in run:
        names[event.count].append(event.who.name)
    counts = (f"{count} for {listed(names[count])}" for count in sorted(names, reverse=True))
    return [f"Initiative: {'; '.join(counts)}."]


def _surprised(run: list[Surprised]) -> list[str]:
    names = [event.who.name for event in run]
    return [f"{listed(names)} {'is' if len(names) == 1 else 'are'} surprised."]


def _morale(run: list[MoraleChecked]) -> list[str]:
    names = defaultdict(list)
    for event in run:
        names[event.holds, event.total].append(event.who.name)
    return [
        "Morale: "
        + all_do(each, "hold" if holds else "break", f" (rolled {total})" if total else "")
        for (holds, total), each in names.items()
    ]


CROWDS = {Counted: _counted, Surprised: _surprised, MoraleChecked: _morale}
