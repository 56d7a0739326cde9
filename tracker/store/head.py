"""The live file's one `campaign` document: the game, and its place in the history."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from tracker.rules.core.state import Game
from tracker.rules.core.values import Value
from tracker.rules.history import SECRET_MARK, Entry, is_secret
from tracker.store.seal import RawTables, read_tables


class Bookmarks(Value, frozen=True, forbid_unknown_fields=False):
    """All but the game, which is quick to read from a backup."""

    saves: int = 0
    at: int = 0  # The last entry in force. Undo moves it back.
    top: int = 0  # The last entry that redo can reach.
    secrets: int = 0  # How many of the entries in force have a secret label.
    next_id: int = 1
    older: str | None = None  # The newest page of history.
    library: str | None = None
    orphans_from: int | None = None  # Pages that begin here or later may be out of use.

    @property
    def last_number(self) -> int:
        """Of the log that players see."""
        return self.at - self.secrets


class Head(Bookmarks, frozen=True, forbid_unknown_fields=True):
    game: Game = Game()

    def next_label(self, secret: bool) -> str:
        return f"{SECRET_MARK}{self.secrets + 1}" if secret else str(self.last_number + 1)

    def after(self, entry: Entry) -> "Head":
        return replace(self, at=entry.n, secrets=self.secrets + is_secret(entry.label))

    def before(self, entry: Entry) -> "Head":
        return replace(self, at=entry.n - 1, secrets=self.secrets - is_secret(entry.label))

    def document(self) -> dict[str, Any]:
        """The settings are always written, so that a new default changes no old campaign."""
        settings: Any = msgspec.structs.asdict(self.game.settings)
        return msgspec.structs.asdict(replace(self, game=replace(self.game, settings=settings)))


def bookmarks_in(tables: RawTables) -> Bookmarks:
    return msgspec.json.decode(tables["campaign"]["1"], type=Bookmarks)


def bookmarks_of(path: Path) -> Bookmarks:
    return bookmarks_in(read_tables(path))
