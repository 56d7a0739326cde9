"""The monsters of the two SRDs, as names and figures. CREDITS.md says whose they are."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tracker.rules.core.blocks import from_inline
from tracker.rules.core.state import Template
from tracker.rules.core.values import name_key

EDITIONS = ("5.1", "5.2.1")


class Book(msgspec.Struct):
    credit: str
    other_names: dict[str, str]
    monsters: dict[str, msgspec.Raw]  # Each is decoded only when it is asked for.


def path_of(edition: str) -> Path:
    return Path(__file__).with_name(f"srd-{edition}.json")


@cache
def _book(edition: str) -> Book:
    """A system with no bestiary has an empty edition."""
    if not edition:
        return Book("", {}, {})
    return msgspec.json.decode(path_of(edition).read_bytes(), type=Book)


@cache
def _names_by_key(edition: str) -> dict[str, str]:
    book = _book(edition)
    return {name_key(name): name for name in (*book.monsters, *book.other_names)}


def names(edition: str) -> list[str]:
    return list(_book(edition).monsters)


def find(edition: str, name: str) -> Template | None:
    """It also knows a short name for a few, such as Vampire for `Vampire, Vampire Form`."""
    book, known = _book(edition), _names_by_key(edition).get(name_key(name))
    if known is None:
        return None
    entry = book.monsters[book.other_names.get(known, known)]
    return replace(msgspec.json.decode(entry, type=Template, dec_hook=from_inline), name=known)


def names_like(edition: str, words: str) -> list[str]:
    """Those in which each of the words, or its singular, begins a word. The shortest is first."""
    starts = [word.removesuffix("s") for word in name_key(words).split()]
    keys = _names_by_key(edition)
    fits = (keys[key] for key in keys if all(f" {start}" in f" {key}" for start in starts))
    return sorted(fits, key=len)


@cache
def monsters(edition: str) -> tuple[Template, ...]:
    return tuple(filter(None, (find(edition, name) for name in names(edition))))
