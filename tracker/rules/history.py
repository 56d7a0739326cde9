"""One step of a campaign's history."""

from typing import TYPE_CHECKING, Any, Union

from tracker.rules.events import Event, kinds_of
from tracker.rules.state import Value

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Union[*kinds_of(Event)]

Patch = dict[str, Any]


class Told(Value, frozen=True):
    """What the log says of an entry."""

    day: int
    round: int | None = None
    events: tuple[AnyEvent, ...] = ()


class Entry(Value, frozen=True):
    n: int
    told: Told
    back: Patch
    forward: Patch
    # Enough to play it again after a strike. The move stays encoded until then.
    move: Any = None
    dice: tuple[tuple[int, int], ...] = ()
    next_id: int = 0
    overruled: bool = False
    during: tuple[int | None, int | None] = (None, None)  # The round, and whose turn.
    # A strike has no move. It names the entry that it took out, and retells later ones.
    strikes: int | None = None
    retold: dict[int, Told] = {}
