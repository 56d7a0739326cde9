from tracker.rules.core.moves import Move
from tracker.rules.core.state import Encounter, Template


class LibraryMove(Move, frozen=True):
    """Only these need the library, so that no other move waits for it to load."""


class Define(LibraryMove, frozen=True, tag="define"):
    template: Template  # Its fields are the changes, a stat block's too.
    source: int | None = None  # The creature that it is taken from.
    original: Template | None = None  # The bundled monster that it begins as.


class Forget(LibraryMove, frozen=True, tag="forget"):
    name: str
    encounter: bool


class Prepare(LibraryMove, frozen=True, tag="prepare"):
    encounter: str
    template: Template


class Import(LibraryMove, frozen=True, tag="import"):
    party: tuple[Template, ...] = ()
    monsters: tuple[Template, ...] = ()
    encounters: tuple[Encounter, ...] = ()
