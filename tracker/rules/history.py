"""One step of a campaign's history."""

from importlib import import_module
from typing import TYPE_CHECKING, Union

from msgspec import Raw

from tracker.rules.core.events import Event
from tracker.rules.core.values import Value

FEATURES = (
    "roster", "turns", "health", "effects", "pools", "time", "checks", "house", "library", "record",
    "rolls", "attacks",
)  # fmt: skip


def every(base: type, module: str) -> list[type]:
    """Each feature's moves or events, for decoding."""
    for feature in FEATURES:
        import_module(f"tracker.rules.{feature}.{module}")
    return _leaves(base)


def _leaves(base: type) -> list[type]:
    below: list[type] = base.__subclasses__()
    return [leaf for kind in below for leaf in _leaves(kind)] if below else [base]


if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Union[*every(Event, "events")]

Patch = Raw  # JSON. Patches and moves stay encoded until undo or a strike needs them.

RULES = 2  # Goes up with each release in which a saved move could come out differently.
# Fields of the game that older rules did not keep, and that are no result in themselves.
BOOKKEEPING = frozenset({
    "chosen", "drops", "effect_lines", "source", "has_rolled", "no_d20", "fallen_removed",
})  # fmt: skip
STRIKE_REACH = 200

# Secret entries are labelled s1, s2 and so on, so that they leave no gaps among the others.
SECRET_MARK = "s"


def is_secret(label: str) -> bool:
    return label.startswith(SECRET_MARK)


class Summary(Value, frozen=True):
    """What the log says of an entry."""

    day: int
    round: int | None = None
    events: tuple[AnyEvent, ...] = ()


class Entry(Value, frozen=True):
    n: int  # Its place in the history, which counts secrets and so is never shown.
    label: str  # Its number in the log.
    summary: Summary
    back: Patch
    forward: Patch
    # Enough to play it again after a strike.
    rules: int
    move: Raw = Raw()
    dice: tuple[tuple[int, int], ...] = ()
    next_id: int = 0
    overruled: bool = False
    asks: bool = False  # Whether the GM was at the keys, and could be asked a question.
    during: tuple[int | None, int | None] = (None, None)  # The round, and whose turn.
    # A strike has no move. It names the entry that it took out, and revises later ones.
    strikes: int | None = None
    revised: dict[int, Summary] = {}
