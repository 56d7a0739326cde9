"""What every other type is built from."""

import unicodedata

from msgspec import Struct

FieldValue = int | float | str | bool | None


Fields = dict[str, FieldValue]


NOBODY = 0  # An id that no creature has.


def name_key(name: str) -> str:
    """The form in which names are compared."""
    return unicodedata.normalize("NFC", name).casefold()


class Value(Struct, frozen=True, omit_defaults=True, cache_hash=True, forbid_unknown_fields=True):
    pass


Ids = tuple[int, ...]


def is_blank(value: FieldValue) -> bool:
    return value is None or value is False  # Not `not value`: 0 is a real count or modifier.


def modifier(score: int) -> int:
    return (score - 10) // 2
