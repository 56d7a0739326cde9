"""The files that never change: older history, and each version of the library.

They are written first and named by the live file, so replacing that is the only commit.
"""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from tracker.rules.core.state import NO_LIBRARY, Library
from tracker.store.faults import Damaged, StoreFault
from tracker.store.storage import Tables, make_folder, read_tables, sealed, write_atomically

Documents = dict[str, Any]


def _write(folder: Path, prefix: str, tables: Tables) -> str:
    make_folder(folder)
    name = f"{prefix}-{os.urandom(4).hex()}.json"
    write_atomically(folder / name, sealed(tables))
    return name


def write_history(campaign: Path, entries: Documents, older: str | None) -> str:
    first = int(next(iter(entries)))
    return _write(
        campaign / "history", f"{first:07}", {"history": entries, "older": {"1": {"file": older}}}
    )


def history_pages(campaign: Path, name: str | None, up_to: int) -> Iterator[Documents]:
    """Newest first. After an undo and a new action, a newer page overrides an older one."""
    while name:
        path = campaign / "history" / name
        if int(name.partition("-")[0]) <= up_to:
            yield _history_page(path)["history"]
        name = _page_before(path)


@lru_cache(maxsize=1024)  # A long way back, undo passes pages without reading them again.
def _page_before(path: Path) -> str | None:
    name: str | None = _history_page(path)["older"]["1"]["file"]
    return name


@lru_cache(maxsize=3)
def _history_page(path: Path) -> Tables:
    try:
        return read_tables(path)
    except Damaged as damage:
        reach = "The game is whole, but the log and undo cannot reach back past this file."
        raise StoreFault(f"{path} {damage.fault}. {reach} See: tracker restore") from damage


def write_library(campaign: Path, library: Library) -> str:
    return _write(campaign, "library", {"library": {"1": library}})


def read_library(campaign: Path, name: str | None) -> Library:
    if name is None:
        return NO_LIBRARY
    return msgspec.convert(read_tables(campaign / name)["library"]["1"], Library)


def damaged_page(campaign: Path, newest: str | None) -> Path | None:
    while newest:
        path = campaign / "history" / newest
        try:
            newest = read_tables(path)["older"]["1"]["file"]
        except Damaged:
            return path
    return None


def end_history_at(page: Path) -> None:
    make_folder(page.parent)
    write_atomically(page, sealed({"history": {}, "older": {"1": {"file": None}}}))
