"""One campaign's folder: the live TinyDB file, and one commit an action."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from tracker.rules.core.state import NO_LIBRARY, Library
from tracker.rules.history import Entry
from tracker.store import backups, lock, pages
from tracker.store.blocks import BlockStore
from tracker.store.faults import Damaged, StoreFault, not_saved, not_understood
from tracker.store.files import files_in, make_folder, read_bytes, write_by_content
from tracker.store.head import Bookmarks, Head
from tracker.store.seal import FORMAT, Tables, read_tables, sealed, unsealed

if TYPE_CHECKING:
    from tinydb.table import Table

RECENT_HISTORY_BYTES = 24_000


class Save:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.live = folder / backups.LIVE
        self.blocks = BlockStore(folder)
        self.head = Head()
        self.format = FORMAT  # Of the live file. An older one is upgraded as it is read.
        self.version = 0  # Goes up with every change that this process makes or sees.
        self.content: bytes | None = None
        self._tables: Tables = {"campaign": {"1": {}}}
        self._library: tuple[str | None, Library] = (None, NO_LIBRARY)
        self._backups_are_checked = False

    @property
    def is_outdated(self) -> bool:
        return self.format != FORMAT

    def refresh(self) -> bool:
        """Take in what another process has saved. Returns whether anything had changed.

        The bytes are compared, because two saves in one clock tick can `stat` alike.
        """
        content = read_bytes(self.live)
        if content is None:
            self._check_folder()
            if self.content or files_in(self.folder, backups.BACKUP):
                raise Damaged(self.live, "is missing")
        if content is None or content == self.content:
            return False
        tables, file_format = unsealed(self.live, content)
        self.head = self.decode(tables["campaign"]["1"], Head)
        self.content, self._tables, self.format = content, tables, file_format
        self._backups_are_checked = False
        self.blocks.forget_files()
        self.version += 1
        return True

    def _check_folder(self) -> None:
        if self.content and not self.folder.exists():
            raise StoreFault(
                f"The campaign's folder, {self.folder}, has been deleted or renamed."
                " Nothing can be saved until it is back."
            )

    def decode(self, document: Raw, kind: Any) -> Any:
        try:
            return msgspec.json.decode(document, type=kind, dec_hook=self.blocks.from_id)
        except msgspec.ValidationError as error:
            raise not_understood(error, self.folder) from error

    def library(self) -> Library:
        name = self.head.library
        if self._library[0] != name:
            self._library = (name, self.read_library(name))
        return self._library[1]

    def read_library(self, name: str | None) -> Library:
        if name is None:
            return NO_LIBRARY
        try:
            document = read_tables(self.folder / name)["library"]["1"]
        except Damaged as damage:
            raise Damaged(damage.path, damage.fault, "To rebuild the library") from damage
        library: Library = self.decode(document, Library)
        return library

    def entries(self, newest: int) -> Iterator[Entry]:
        """From that entry back to the first. A page is read only when it is reached.

        Those of a page that `restore` has given up on are left out.
        """
        for page, span in self.spans(newest):
            yield from self.entries_in(page, reversed(span))

    def entry(self, n: int) -> Entry | None:
        entry = next(self.entries(n), None) if 1 <= n <= self.head.top else None
        return entry if entry and entry.n == n else None

    def spans(self, newest: int) -> Iterator[tuple[str | None, range]]:
        """Newest first: each page and its entries. The live file's page is None."""
        first = min(map(int, self._tables.get("history", ())), default=self.head.top + 1)
        yield None, range(first, newest + 1)
        if newest and first > 1:
            yield from pages.spans(self.folder, self.head.older, min(newest, first - 1))

    @cached_property
    def _decode_entry(self) -> Callable[[Raw], Entry]:
        return msgspec.json.Decoder(Entry, dec_hook=self.blocks.from_id).decode

    def entries_in(self, page: str | None, numbers: Iterable[int]) -> Iterator[Entry]:
        documents = pages.read(self.folder, page).entries if page else self._tables.get("history")
        if documents:
            try:
                for n in numbers:
                    yield self._decode_entry(documents[str(n)])
            except msgspec.ValidationError as error:
                raise not_understood(error, self.folder) from error

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            if self.content is None:
                make_folder(self.folder)
            with lock.held(self.folder / "lock", self.live):
                yield
        except OSError as error:
            self._check_folder()
            raise not_saved(error, self.folder) from error

    def newer_backups(self) -> dict[Path, Bookmarks]:
        """There are some if an older copy has been put in the live file's place."""
        if self._backups_are_checked:
            return {}
        found = backups.good_ones(self.folder)
        self.refresh()  # After, so that another process's new backups do not seem to be ahead.
        newer = {path: marks for path, marks in found.items() if marks.saves > self.head.saves}
        self._backups_are_checked = not newer
        return newer

    def set_aside_newer_backups(self) -> None:
        """Call with the lock held."""
        if newer := self.newer_backups():
            backups.set_aside(list(newer))
            if self.content:
                backups.keep_older(self.folder, self.content)

    def commit(
        self, head: Head, entries: Sequence[Entry] = (), library: Library | None = None
    ) -> None:
        """Call with the lock held. If this raises, the campaign is as it was.

        `entries` take the place of all from the first one's number on.
        """
        from tracker.store.storage import AtomicStorage, document

        if library is not None:
            content = sealed({"library": {"1": self.blocks.encode(library)}})
            head = replace(head, library=write_by_content(self.folder, "library", content))
        storage = AtomicStorage(self.live, self.content, self._tables)
        with storage.transaction() as database:
            if entries:
                head = self._record(database.table("history"), head, entries)
            head = replace(head, saves=head.saves + 1)
            campaign = database.table("campaign")
            campaign.truncate()
            campaign.insert(document(self.blocks.encode(head.document()), 1))
            self.blocks.save(creature.block for creature in head.game.creatures.values())
        self.head, self.content, self._tables = head, storage.content, storage.tables
        self.format = FORMAT
        self.version += 1
        if library is not None:
            self._library = (head.library, library)
            backups.drop_unused_libraries(self.folder, head)

    def _record(self, history: "Table", head: Head, entries: Sequence[Entry]) -> Head:
        from tracker.store.storage import document

        first = entries[0].n
        recent = self._tables.get("history", {})
        if head.top >= first:  # What was undone is overridden.
            history.remove(doc_ids=[int(n) for n in recent if int(n) >= first])
            recent = {n: entry for n, entry in recent.items() if int(n) < first}
            head = self._without_pages_from(first, head)
        new = {str(entry.n): self.blocks.encode(entry) for entry in entries}
        head = replace(head.after(entries[0]), top=entries[-1].n)
        if sum(map(len, [*recent.values(), *new.values()])) <= RECENT_HISTORY_BYTES:
            history.insert_multiple(document(entry, int(n)) for n, entry in new.items())
            return head
        history.truncate()
        return self._turn_the_page(head, recent | new)

    def _without_pages_from(self, first: int, head: Head) -> Head:
        if head.older is None or pages.first_entry(head.older) < first:
            return head
        earlier = (name for name, _ in pages.spans(self.folder, head.older, first - 1))
        orphans_from = min(first, head.orphans_from or first)
        return replace(head, older=next(earlier, None), orphans_from=orphans_from)

    def _turn_the_page(self, head: Head, entries: dict[str, Raw]) -> Head:
        if self.content:
            backups.keep_older(self.folder, self.content)
        start = head.orphans_from
        if start and not backups.drop_orphaned_pages(self.folder, self.head, start):
            # Unless this very action has orphaned more.
            head = replace(head, orphans_from=None if head.older == self.head.older else start)
        return replace(head, older=pages.write(self.folder, entries, head.older))
