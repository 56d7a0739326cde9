"""What a line can ask for besides a move."""

from tracker.rules.core.moves import Move
from tracker.rules.core.state import Encounter
from tracker.rules.core.values import Value


class ImportFiles(Value, frozen=True):
    paths: tuple[str, ...]
    monsters: bool = False
    dry_run: bool = False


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
