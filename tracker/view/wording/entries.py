"""Events in words. A missing value is one that this viewer may not know."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from importlib import import_module
from itertools import groupby

from tracker.audience.log import SeenEntry
from tracker.rules.checks.events import (
    MayReflect,
    StruggleDue,
)
from tracker.rules.core.events import Event
from tracker.rules.effects.events import EffectEnded, SaveDue
from tracker.rules.house.events import HasNoWill
from tracker.rules.rolls.events import LinesApplied
from tracker.rules.turns.events import (
    CountsAwaited,
    TurnBegan,
)
from tracker.view.text import Line, Span, joined, plain

_REMINDERS = {SaveDue, StruggleDue, EffectEnded, MayReflect, HasNoWill, CountsAwaited}


def entry_line(entry: SeenEntry, *, with_turns: bool = True) -> Line:
    events = [e for e in entry.events if with_turns or not isinstance(e, TurnBegan)]
    return joined([(span,) for span in _sentences(events, entry.overruled)], plain(" "))


def _sentences(events: Sequence[Event], overruled: bool) -> list[Span]:
    told = [event for event in events if type(event) is not LinesApplied] or events
    sentences = []
    for kind, run in groupby(told, type):
        role = "asking" if kind in _REMINDERS else "plain"
        for text in _words_for(kind)(list(run)):
            sentences.append((text, role))
    if sentences and overruled:
        sentences.append(("The GM overruled the limit.", "hurt"))
    return sentences


@cache
def _words_for(kind: type[Event]) -> Callable[[list[Event]], Iterable[str]]:
    """A feature's events are worded in the module of its name, loaded when it is first needed.

    Its `sentence` words one event. Its `CROWDS` word a run of one kind in fewer sentences.
    """
    feature = kind.__module__.split(".")[-2]
    words = import_module(f"tracker.view.wording.{feature}")
    return getattr(words, "CROWDS", {}).get(kind) or partial(map, words.sentence)


def entry_text(entry: SeenEntry) -> str:
    if len(entry.events) == 1 and not entry.overruled:  # Most entries, and quicker so.
        return " ".join(_words_for(type(entry.events[0]))(list(entry.events)))
    return " ".join([text for text, _ in _sentences(entry.events, entry.overruled)])
