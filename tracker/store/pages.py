"""Older history, in files that never change.

A page is written first and then named by the live file, so replacing that is the only commit.
After an undo and new play, a newer page overrides an older one.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from tracker.store.faults import Damaged
from tracker.store.files import write_by_content, write_durably
from tracker.store.seal import read_tables, sealed

FOLDER = "history"
# A page names this many before it: the first is found in few reads, and past a damaged one.
PAGES_NAMED = 30


class Page(NamedTuple):
    entries: dict[str, Raw]
    older: list[str]  # Newest first.


def first_entry(name: str) -> int:
    return int(name.partition("-")[0])


@lru_cache(maxsize=3)  # Undo and the log ask for the same page again and again.
def read(campaign: Path, name: str) -> Page:
    try:
        tables = read_tables(campaign / FOLDER / name)
    except Damaged as damage:
        reach = "The game is whole, but undo stops there and the log has a gap. See"
        raise Damaged(damage.path, damage.fault, reach) from damage
    return Page(tables["history"], msgspec.json.decode(tables["older"]["1"])["files"])


def write(campaign: Path, entries: dict[str, Any], older: str | None) -> str:
    first = min(map(int, entries))
    return write_by_content(campaign / FOLDER, f"{first:07}", _content(campaign, entries, older))


def write_empty(campaign: Path, name: str, older: str | None) -> None:
    """In the place of one that is damaged."""
    write_durably(campaign / FOLDER / name, _content(campaign, {}, older))
    read.cache_clear()


def _content(campaign: Path, entries: dict[str, Any], older: str | None) -> bytes:
    named = list(islice(chain(campaign, older), PAGES_NAMED))
    return sealed({"history": entries, "older": {"1": {"files": named}}})


def chain(campaign: Path, newest: str | None) -> Iterator[str]:
    """The names of that page and those before it, newest first."""
    seen: set[str] = set()
    names = [newest] if newest else []
    while names:
        yield from names
        seen.update(names)
        names = [name for name in _named_by_oldest(campaign, names) if name not in seen]


def _named_by_oldest(campaign: Path, names: list[str]) -> list[str]:
    for name in reversed(names):
        with suppress(Damaged):
            return read(campaign, name).older
    return []


def spans(campaign: Path, newest: str | None, last: int) -> Iterator[tuple[str, range]]:
    """Newest first: each page, and the entries up to `last` that no newer page overrides."""
    for name in chain(campaign, newest):
        if (first := first_entry(name)) <= last:
            yield name, range(first, last + 1)
            last = first - 1
        if last == 0:
            return
