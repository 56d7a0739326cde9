"""Rewriting a campaign's folder in today's format.

New pages and libraries are written beside the old ones, and replacing the live file is the one
commit. Any file in an old format can still be read, so a stop after that loses nothing either.
"""

import gc
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from msgspec import Raw
from msgspec.structs import replace

from tracker.store import backups, pages
from tracker.store.faults import Damaged, StoreFault
from tracker.store.files import (
    files_in,
    link_or_copy,
    make_folder,
    read_bytes,
    sync_folder,
    write_by_content,
    write_durably,
)
from tracker.store.head import Bookmarks, Head
from tracker.store.save import Save
from tracker.store.seal import read_tables, sealed

PAGE_BYTES = 200_000  # Pages are joined, since each file costs two syncs.

_Marks = TypeVar("_Marks", bound=Bookmarks)


def upgrade(save: Save) -> None:
    """Call with the lock held."""
    folder = save.folder
    found = backups.good_ones(folder)
    originals = _files(folder)
    _keep(originals, save)
    rewriter = _Rewriter(folder, {marks.older for marks in found.values()})
    gc_was_on = gc.isenabled()
    gc.disable()  # Millions of small objects, with no cycle among them.
    try:
        head = rewriter.rewritten(save.head)
        new_backups = {path: _backup(path, save, rewriter) for path in found}
        save.commit(replace(head, orphans_from=1))
    except OSError:
        for path in set(_files(folder)) - {*originals, folder / backups.PREVIOUS}:
            with suppress(OSError):  # It gives a full disk its room back.
                path.unlink()
        raise
    finally:
        if gc_was_on:
            gc.enable()
    with suppress(OSError, StoreFault):
        for path in reversed(new_backups):
            write_durably(path, new_backups[path])
        backups.drop_unused_libraries(folder, save.head)
        backups.drop_orphaned_pages(folder, save.head, 1)


def _files(folder: Path) -> list[Path]:
    return [*files_in(folder), *files_in(folder / pages.FOLDER)]


def _keep(originals: list[Path], save: Save) -> None:
    """Together they are a campaign that the old release opens. It appears whole, or not at all."""
    kept, copies = save.folder / f"format-{save.format}", count(2)
    while kept.exists():
        if read_bytes(kept / backups.LIVE) == save.content:
            return  # An upgrade that was cut short got this far.
        kept = kept.with_name(f"format-{save.format}-{next(copies)}")
    unfinished = save.folder / "format.tmp"
    shutil.rmtree(unfinished, ignore_errors=True)
    try:
        make_folder(unfinished / pages.FOLDER)
        for path in originals:
            link_or_copy(path, unfinished / path.relative_to(save.folder))
        sync_folder(unfinished / pages.FOLDER)
        sync_folder(unfinished)
        unfinished.replace(kept)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
    sync_folder(save.folder)


def _backup(path: Path, save: Save, rewriter: "_Rewriter") -> bytes:
    tables = read_tables(path)
    head: Head = rewriter.rewritten(save.decode(tables["campaign"]["1"], Head))
    return sealed(tables | {"campaign": {"1": save.blocks.encode(head.document())}})


class _Rewriter:
    """The live file and its backups share most pages, and each is rewritten once."""

    def __init__(self, folder: Path, named_by_backups: set[str | None]) -> None:
        self._folder = folder
        self._named_by_backups = named_by_backups
        self._new_names: dict[str, str] = {}

    def rewritten(self, marks: _Marks) -> _Marks:
        return replace(marks, older=self._pages(marks.older), library=self._library(marks.library))

    def _library(self, name: str | None) -> str | None:
        if name and name not in self._new_names:
            try:
                content = sealed(read_tables(self._folder / name))
            except Damaged:
                return name  # It is left for `restore`.
            self._new_names[name] = write_by_content(self._folder, "library", content)
        return name and self._new_names[name]

    def _pages(self, newest: str | None) -> str | None:
        older, to_do = None, []
        for name in pages.chain(self._folder, newest):
            if name in self._new_names:
                older = self._new_names[name]
                break
            try:
                entries = pages.read(self._folder, name).entries
            except Damaged:
                entries = {}
            if not entries:  # It is left as it is, and so are any before it.
                older = name
                break
            to_do.append((name, entries))
        joined: dict[str, Raw] = {}
        for name, entries in reversed(to_do):
            first = pages.first_entry(name)
            joined = {n: entry for n, entry in joined.items() if int(n) < first} | entries
            is_named = name == newest or name in self._named_by_backups
            if is_named or sum(map(len, joined.values())) > PAGE_BYTES:
                older = self._new_names[name] = pages.write(self._folder, joined, older)
                joined = {}
        return older
