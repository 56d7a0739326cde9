"""Effects, in words."""

from collections.abc import Iterable
from itertools import groupby

from tracker.rules.core.events import Event
from tracker.rules.effects.events import (
    ConcentrationEnded,
    EffectBegan,
    EffectEnded,
    EffectEvent,
    EffectIgnored,
    EffectKept,
    SaveDue,
)
from tracker.view.text import listed
from tracker.view.wording.phrases import duration, time_in_words


def sentence(event: Event) -> str:
    match event:
        case EffectKept(who, name):
            return f"{who.name}'s {name} lasts longer as it is, and stands. effect! replaces it."
        case EffectIgnored(who, name):
            return f"{who.name} is immune to {name}."
        case ConcentrationEnded(who, name):
            return f"{who.name} no longer concentrates on {name}."
        case SaveDue(who, name):
            return f"{who.name} may save against {name}."
    raise NotImplementedError(event)


def _terms(event: EffectBegan) -> str:
    lasting = duration(event.until, event.rounds, event.anchor.name if event.anchor else None)
    words = (
        event.name,
        f"level {event.level}" if event.level else "",
        f"for {time_in_words(event.seconds)}" if event.seconds else lasting,
        f"while {event.conc.name} concentrates" if event.conc else "",
        "(secret)" if event.secret else "",
    )
    return " ".join(filter(None, words))


def _began(run: list[EffectBegan]) -> list[str]:
    return [f"{_bearers(each)}: {terms}." for terms, each in groupby(run, _terms)]


def _ended(run: list[EffectEnded]) -> list[str]:
    return [f"{_bearers(each)}: {name} ends." for name, each in groupby(run, lambda e: e.name)]


def _bearers(events: Iterable[EffectEvent]) -> str:
    return listed([event.who.name for event in events])


CROWDS = {EffectBegan: _began, EffectEnded: _ended}
