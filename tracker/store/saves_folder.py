"""The saves folder: which campaigns it holds, and which was played last."""

import os
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.values import name_key
from tracker.store import backups
from tracker.store.faults import Forbidden
from tracker.store.files import files_in, names_in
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
        self.folder = Path(os.path.expanduser(folder or default_folder())).absolute()
        self._pointer = self.folder / "last.played"

    def names(self) -> list[str]:
        return sorted(filter(self._is_campaign, names_in(self.folder)), key=name_key)

    def _is_campaign(self, name: str) -> bool:
        folder = self.folder / name
        if os.path.exists(folder / backups.LIVE):
            return True
        try:
            return os.path.isdir(folder) and bool(files_in(folder, backups.BACKUP))
        except Forbidden:
            return name != "lost+found"  # It may be one, and opening it will say what is wrong.

    def last_played(self) -> str | None:
        if name := self._marked():
            return name
        return max(
            self.names(), key=lambda name: (self.folder / name).stat().st_mtime, default=None
        )

    def _marked(self) -> str | None:
        with suppress(OSError, ValueError):
            name = self._pointer.read_text("utf-8")
            if name in names_in(self.folder) and self._is_campaign(name):
                return name
        return None

    def find(self, name: str | None) -> Path:
        """The campaign's folder. With none saved yet, where the first one will go."""
        if name is None:
            return self.folder / (self.last_played() or FIRST_CAMPAIGN)
        names = self.names()
        alike = [known for known in names if name_key(known) == name_key(name)]
        exact = [known for known in alike if normalize("NFC", known) == normalize("NFC", name)]
        found = [name] if name in names else exact or alike
        if len(found) == 1:
            return self.folder / found[0]
        if found:
            raise Mistake(f"{quoted(name)} could be {' or '.join(found)}. Give the exact name.")
        known_ones = (
            f"There are: {', '.join(names)}." if names else "Make it with: tracker new NAME"
        )
        raise Mistake(f"There is no campaign called {quoted(name)}. {known_ones}")

    def find_or_create(self, name: str | None) -> Path:
        """The default stays as it is."""
        default = self.last_played()
        if default is None:
            folder = self._create(name or FIRST_CAMPAIGN)
            self.mark_played(folder)
            return folder
        self.mark_played(self.folder / default)  # Or the newest save would take its place.
        return self.find(name) if name is not None else self.folder / default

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
        if self._marked() != folder.name:
            temporary = self._pointer.with_suffix(f".{os.getpid()}")
            with suppress(OSError, ValueError):  # A read-only campaign can still be looked at.
                temporary.touch(0o600)
                temporary.write_text(folder.name, "utf-8")
                temporary.replace(self._pointer)
