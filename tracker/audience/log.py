"""The log as one viewer sees it."""

from collections.abc import Iterable, Iterator

from tracker.audience.events import public_events
from tracker.audience.viewer import Viewer
from tracker.rules.core.events import Event
from tracker.rules.core.state import Game
from tracker.rules.core.values import Value
from tracker.rules.history import Entry, Summary, is_secret


class SeenEntry(Value, frozen=True):
    n: int
    label: str  # Empty where it would tell how many secrets there are.
    day: int
    round: int | None
    events: tuple[Event, ...]
    overruled: bool


def unseen_ids(game: Game) -> frozenset[int]:
    """Hiding a creature also hides it in what the log already says."""
    return frozenset([*game.left_unseen, *(c.id for c in game.creatures.values() if c.hidden)])


def see_log(newest_first: Iterable[Entry], game: Game, viewer: Viewer) -> Iterator[SeenEntry]:
    """Newest first, as the strikes have left it. Secret entries come through with no events."""
    unseen = unseen_ids(game)
    revised: dict[int, Summary] = {}
    struck = set()
    for entry in newest_first:
        if entry.strikes is not None:
            struck.add(entry.strikes)
            revised = entry.revised | revised
        if entry.n not in struck:
            summary = revised.get(entry.n, entry.summary)
            label, events = entry.label, summary.events
            if viewer is not Viewer.GM:
                label = "" if is_secret(label) else label
                events = public_events(events, unseen)
            yield SeenEntry(entry.n, label, summary.day, summary.round, events, entry.overruled)


def shows_nothing(events: tuple[Event, ...], game: Game) -> bool:
    return not public_events(events, unseen_ids(game))
