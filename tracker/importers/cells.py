"""One value from a file, as spreadsheets and other tools write it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from tracker.rules.core import limits
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.problems import Mistake
from tracker.rules.core.values import FieldValue

YES = ("yes", "y", "true", "x", "1")
NO = ("no", "n", "false", "0", "")

_NOTHING = ("", "-", "--", "n/a", "none", "null")
_DASHES = str.maketrans("\u2212\u2013\u2014", "---")
# `40.0` and `40,00`, but not `1.000`, which may be a thousand.
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_THOUSANDS = re.compile(r"\d{1,3},(?!000)\d{3}")
_SPACED_SIGN = re.compile(r" ?([+-]) ?")
# Where a spreadsheet would see a formula begin, whether it splits at commas or semicolons.
_FORMULA = re.compile(r"(^|; ?)('*[=+\-@])")
_DEFUSED = re.compile(r"(^|; ?)'('*[=+\-@])")


def defused(text: str) -> str:
    return _FORMULA.sub(r"\1'\2", text)


def read_name(text: str) -> str:
    return limits.checked_name(_DEFUSED.sub(r"\1\2", text.strip()))


def tidy(text: str) -> str:
    """A cell that holds a number or a word. Empty if it holds nothing."""
    text = " ".join(text.translate(_DASHES).lower().split()).removeprefix("'")
    text = _SPACED_SIGN.sub(r"\1", _ZERO_DECIMALS.sub("", text))
    if _THOUSANDS.fullmatch(text):
        return text.replace(",", "")
    return "" if text in _NOTHING else text


def read_field(name: str, text: str) -> FieldValue:
    field, text = FIELDS[name], tidy(text)
    if field.is_flag and text in YES + NO:
        return text in YES
    return field.read(text)


def read_current_hp(text: str) -> int | None:
    text = tidy(text)
    return limits.checked_number(text, "HP", -limits.AMOUNT, limits.AMOUNT) if text else None


@contextmanager
def reading(place: str) -> Iterator[None]:
    """Says where a mistake was met."""
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{place}: {mistake.reason}") from mistake
