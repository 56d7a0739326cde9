"""The saves folder: which campaigns it holds, and which was played last."""

import os
from contextlib import suppress
from pathlib import Path

from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.values import name_key
from tracker.store import backups
from tracker.store.save import Save

APP_NAME = "resolve-tracker"
FIRST_CAMPAIGN = "Campaign"
_PACKAGE = Path(__file__).resolve().parent.parent


def checkout() -> Path | None:
    """An installed copy has its stylesheets inside the package; a checkout has them beside it."""
    return None if (_PACKAGE / "styles").is_dir() else _PACKAGE.parent


def styles_folder() -> Path:
    return (checkout() or _PACKAGE) / "styles"


def default_folder() -> Path:
    if root := checkout():
        return root / "saves"
    from platformdirs import user_data_path  # Imported only when it is needed, as it is slow.

    return user_data_path(APP_NAME, appauthor=False) / "saves"


class SavesFolder:
    def __init__(self, folder: Path | None) -> None:
        self.folder = (folder or default_folder()).expanduser().absolute()
        self._pointer = self.folder / "last.played"

    def names(self) -> list[str]:
        files = [*self.folder.glob(f"*/{backups.LIVE}"), *self.folder.glob("*/backup-*.json")]
        return sorted({path.parent.name for path in files}, key=name_key)

    def last_played(self) -> str | None:
        names = self.names()
        with suppress(OSError, ValueError):
            if (name := self._pointer.read_text("utf-8")) in names:
                return name
        return max(names, key=lambda name: (self.folder / name).stat().st_mtime, default=None)

    def find(self, name: str | None) -> Path:
        """The campaign's folder. With none saved yet, where the first one will go."""
        if name is None:
            return self.folder / (self.last_played() or FIRST_CAMPAIGN)
        names = self.names()
        for known in names:
            if name_key(known) == name_key(name):
                return self.folder / known
        known_ones = (
            f"There are: {', '.join(names)}." if names else "Make it with: tracker new NAME"
        )
        raise Mistake(f"There is no campaign called {quoted(name)}. {known_ones}")

    def find_or_create(self, name: str | None) -> Path:
        folder = self.find(name) if self.names() else self._create(name or FIRST_CAMPAIGN)
        self.mark_played(folder)
        return folder

    def new(self, name: str) -> Path:
        if name_key(" ".join(name.split())) in map(name_key, self.names()):
            raise Mistake(f"There is a campaign called {quoted(name)} already.")
        folder = self._create(name)
        self.mark_played(folder)
        return folder

    def _create(self, name: str) -> Path:
        name = limits.checked_name(name)
        if name.startswith(".") or name == self._pointer.name or set(name) & set("/\\"):
            raise Mistake(f"{quoted(name)} cannot name a campaign: no slashes, and no dot first.")
        save = Save(self.folder / name)
        with save.locked():
            if not save.refresh():  # Another process may have got there first.
                save.commit(save.head)
        return save.folder

    def mark_played(self, folder: Path) -> None:
        if self.last_played() != folder.name or not self._pointer.exists():
            temporary = self._pointer.with_suffix(f".{os.getpid()}")
            with suppress(OSError):  # A read-only campaign can still be looked at.
                temporary.touch(0o600)
                temporary.write_text(folder.name, "utf-8")
                temporary.replace(self._pointer)
