"""TinyDB's storage for the live file. Only a process that writes needs to load it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage, TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.table import Document

from tracker.store import backups
from tracker.store.files import read_bytes, replace_file, sync_folder
from tracker.store.seal import Tables, resplit, sealed


class AtomicStorage(Storage):
    """The file is always whole. If `write` raises, it is the old one, and otherwise the new."""

    def __init__(self, path: Path, content: bytes | None, tables: Tables) -> None:
        """What the file holds is handed in, since the caller has just checked it."""
        self._path, self.content, self.tables = path, content, tables

    def read(self) -> Tables:
        return dict(self.tables)

    def write(self, data: Tables) -> None:
        content = sealed(data)
        replace_file(self._path, content, self._keep_previous)
        try:
            sync_folder(self._path.parent)
        except OSError:
            self._take_back()
            if read_bytes(self._path) != content:
                raise
        self.content, self.tables = content, resplit(content)

    def _keep_previous(self) -> None:
        if self.content is not None:
            backups.keep_previous(self._path.parent)

    def _take_back(self) -> None:
        with suppress(OSError):
            if self.content is None:
                self._path.unlink()
            else:
                replace_file(self._path, self.content)

    @contextmanager
    def transaction(self) -> Iterator[TinyDB]:
        """All that is done to the database is one write, at the end."""
        held_back: Any = CachingMiddleware(lambda: self)  # type: ignore[no-untyped-call]
        database = TinyDB(storage=held_back)
        yield database
        database.close()


def document(encoded: msgspec.Raw, doc_id: int) -> Document:
    """Its values stay encoded."""
    return Document(msgspec.json.decode(encoded, type=dict[str, msgspec.Raw]), doc_id)
