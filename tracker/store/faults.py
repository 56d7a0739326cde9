"""What can go wrong with the files."""

from pathlib import Path

from tracker.rules.core.problems import Problem


class StoreFault(Problem):
    pass


class Damaged(StoreFault):
    def __init__(self, path: Path, fault: str) -> None:
        advice = "It is left untouched. To go back to the newest good backup: tracker restore"
        super().__init__(f"{path} {fault}. {advice}")
        self.path = path
        self.fault = fault


def not_saved(error: OSError, folder: Path) -> StoreFault:
    cause = error.strerror or str(error)
    return StoreFault(f"Not saved, so not done: {cause} ({folder}).")
