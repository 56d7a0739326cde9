"""What every other type is built from."""

import unicodedata

from msgspec import Struct

FieldValue = int | str | bool | None


Fields = dict[str, FieldValue]


NOBODY = 0  # An id that no creature has.


def name_key(name: str) -> str:
    """The form in which names are compared."""
    return unicodedata.normalize("NFC", name).casefold()


class Value(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    pass


Ids = tuple[int, ...]
