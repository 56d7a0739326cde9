"""One step of a campaign's history."""

from typing import TYPE_CHECKING, Any, Union

from tracker.rules.events import Event, kinds_of
from tracker.rules.state import Value

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Union[*kinds_of(Event)]

Patch = dict[str, Any]

# Secret entries are labelled s1, s2 and so on, so that they leave no gaps among the others.
SECRET_MARK = "s"


def is_secret(label: str) -> bool:
    return label.startswith(SECRET_MARK)


class Told(Value, frozen=True):
    """What the log says of an entry."""

    day: int
    round: int | None = None
    events: tuple[AnyEvent, ...] = ()


class Entry(Value, frozen=True):
    n: int  # Its place in the history, which counts secrets and so is never shown.
    label: str  # Its number in the log.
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
