"""One campaign's folder: the live TinyDB file, its lock, and one commit an action."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import asdict, replace
from tinydb import TinyDB
from tinydb.table import Document

from tracker.rules.core.state import NO_LIBRARY, Game, Library
from tracker.rules.core.values import Value
from tracker.rules.history import SECRET_MARK, Entry, is_secret
from tracker.store import archive, backups
from tracker.store.faults import Damaged, StoreFault, not_saved
from tracker.store.storage import (
    AtomicStorage,
    make_folder,
    read_bytes,
    sealed,
    unsealed,
    write_atomically,
)

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_SECONDS = 2.5
RECENT_HISTORY_BYTES = 24_000


class Head(Value, frozen=True):
    """The live file's one `campaign` document."""

    game: Game = Game()
    saves: int = 0
    at: int = 0  # The last entry in force. Undo moves it back.
    top: int = 0  # The last entry that redo can reach.
    secrets: int = 0  # How many of the entries in force have a secret label.
    next_id: int = 1
    recent_bytes: int = 0
    older: str | None = None
    library: str | None = None

    @property
    def last_number(self) -> int:
        """Of the log that players see."""
        return self.at - self.secrets

    def next_label(self, secret: bool) -> str:
        return f"{SECRET_MARK}{self.secrets + 1}" if secret else str(self.last_number + 1)

    def after(self, entry: Entry) -> "Head":
        return replace(self, at=entry.n, secrets=self.secrets + is_secret(entry.label))

    def before(self, entry: Entry) -> "Head":
        return replace(self, at=entry.n - 1, secrets=self.secrets - is_secret(entry.label))


class Save:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.live = folder / backups.LIVE
        self.version = 0  # Goes up with every change that this process makes or sees.
        self._library: tuple[str | None, Library] = (None, NO_LIBRARY)
        self._load(None)

    def refresh(self) -> bool:
        """Take in what another process has saved. Returns whether anything had changed.

        The bytes are compared, because two saves in one clock tick can `stat` alike.
        """
        content = read_bytes(self.live)
        if content is None and (self._content or backups.backups_in(self.folder)):
            raise Damaged(self.live, "is missing")
        if content == self._content:
            return False
        self._load(content)
        return True

    def _load(self, content: bytes | None) -> None:
        tables = {"campaign": {"1": {}}} if content is None else unsealed(self.live, content)
        self._db = TinyDB(tables, storage=AtomicStorage)
        self.head = msgspec.convert(tables["campaign"]["1"], Head, str_keys=True)
        self._content = content
        self.version += 1

    def library(self) -> Library:
        name = self.head.library
        if self._library[0] != name:
            self._library = (name, archive.read_library(self.folder, name))
        return self._library[1]

    def entries(self, newest: int) -> Iterator[Entry]:
        """From that entry back to the first. Older files are read only when they are reached."""
        recent = (self._db.storage.read() or {}).get("history", {})
        for page in chain([recent], archive.history_pages(self.folder, self.head.older, newest)):
            while document := page.get(str(newest)):
                yield msgspec.convert(document, Entry, str_keys=True)
                newest -= 1
            if newest == 0:
                return

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # A slow import that readers do without.

        return FileLock(self.folder / "lock", mode=0o600)

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            make_folder(self.folder)
            self._acquire()
            try:
                yield
            finally:
                self._lock.release()
        except OSError as error:
            raise not_saved(error, self.folder) from error

    def _acquire(self) -> None:
        """Wait for as long as the holder is getting things saved."""
        last_seen = self._content
        while True:
            try:
                self._lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.002)
                return
            except TimeoutError:
                if last_seen == (last_seen := read_bytes(self.live)):
                    raise StoreFault(
                        f"Not done: another process holds the lock {self.folder / 'lock'}"
                        " and does not let go. Resume or end it, and try again."
                    ) from None

    def commit(
        self, head: Head, entry: Entry | None = None, library: Library | None = None
    ) -> None:
        """Call with the lock held. If this raises, the campaign is as it was."""
        before = self._content
        try:
            if library is not None:
                head = replace(head, library=archive.write_library(self.folder, library))
            if entry is not None:
                head = self._record(head, entry)
            head = replace(head, saves=head.saves + 1)
            self._db.table("campaign").update(asdict(head), doc_ids=[1])
            content = sealed(self._db.storage.read() or {})
            write_atomically(self.live, content, lambda: backups.keep_previous(self.folder))
        except BaseException:
            self._take_back(before)
            raise
        self.head, self._content = head, content
        self.version += 1
        if library is not None:
            self._library = (head.library, library)
            backups.drop_unused_libraries(self.folder)

    def _record(self, head: Head, entry: Entry) -> Head:
        history = self._db.table("history")
        if head.top >= entry.n:  # What was undone can no longer be redone.
            history.remove(doc_ids=[old.doc_id for old in history if old.doc_id >= entry.n])
        document = msgspec.to_builtins(entry, str_keys=True)
        history.insert(Document(document, doc_id=entry.n))
        size = head.recent_bytes + len(msgspec.json.encode(document))
        head = replace(head.after(entry), top=entry.n, recent_bytes=size)
        if size <= RECENT_HISTORY_BYTES:
            return head
        page = {str(recent.doc_id): dict(recent) for recent in history}
        older = archive.write_history(self.folder, page, head.older)
        history.truncate()
        if self._content:
            backups.keep_older(self.folder, self._content)
        return replace(head, older=older, recent_bytes=0)

    def _take_back(self, before: bytes | None) -> None:
        """Only the folder's fsync can fail after the live file has been replaced."""
        with suppress(OSError, StoreFault):
            if read_bytes(self.live) != before:
                if before is None:
                    self.live.unlink()
                else:
                    os.replace(self.folder / backups.PREVIOUS, self.live)
        self._load(before)
        self.version -= 1  # Nothing has changed.
