"""What can go wrong with the files."""

from pathlib import Path

from tracker.rules.core.problems import Problem


class StoreFault(Problem):
    pass


class Damaged(StoreFault):
    def __init__(
        self, path: Path, fault: str, advice: str = "To go back to the newest good backup"
    ) -> None:
        super().__init__(f"{path} {fault}. It is left untouched. {advice}: tracker restore")
        self.path = path
        self.fault = fault


class Forbidden(StoreFault):
    """The files are another user's."""


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)


def not_saved(error: OSError, folder: Path) -> StoreFault:
    return StoreFault(f"Not saved, so not done: {cause_of(error)} ({folder}).")


def unreadable(error: OSError, path: Path) -> StoreFault:
    kind = Forbidden if isinstance(error, PermissionError) else StoreFault
    return kind(f"{path} cannot be read: {cause_of(error)}.")


def too_new(path: Path, what: str) -> StoreFault:
    return StoreFault(f"{path} {what}. It is left untouched. Upgrade the tracker to open it.")


def not_understood(error: Exception, path: Path) -> StoreFault:
    """Its checksum was good, so this is no damage."""
    return too_new(path, f"holds something from a newer release ({error})")
