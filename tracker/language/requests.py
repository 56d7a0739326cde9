"""What a line can ask for besides a move."""

from tracker.rules.core.moves import Move
from tracker.rules.core.state import Encounter
from tracker.rules.core.values import Value


class ImportFiles(Value, frozen=True):
    paths: tuple[str, ...]
    monsters: bool = False
    dry_run: bool = False
    columns: tuple[tuple[str, str], ...] = ()  # A field, and the header that holds it.
    encoding: str = ""
    text: str = ""  # What was pasted, where there are no paths.
    takes_pipes: bool = False  # The app could not be used while it waited on one.


class Undo(Value, frozen=True):
    pass


class Redo(Value, frozen=True):
    pass


class Strike(Value, frozen=True):
    label: str


class Weigh(Value, frozen=True):
    """A forecast, against the board if no encounter is named."""

    encounter: Encounter | None = None


Request = Move | Undo | Redo | Strike | ImportFiles | Weigh
