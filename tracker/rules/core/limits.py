"""The stated bounds on input, all well above what a table brings."""

import re

from tracker.rules.core.problems import Mistake, quoted

CREATURES = 1_000
LANES = 99
EFFECTS_EACH = 50
POOLS_EACH = 20
ACTIONS = 40
ATTACKS_EACH = 30
LISTED = 40
ROLLS = 5_000
NOTATION_LENGTH = 200
DICE = 1_000
SIDES = 1_000
DICE_A_COMMAND = 20_000
NAME_LENGTH = 80
LINE_LENGTH = 4_000
AMOUNT = 999_999
COUNT = 9_999
POINTS = 999
LEVEL = 100

# Control characters, lone surrogates and the marks that reorder or break a line.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
WHOLE_NUMBER = re.compile(r"[+-]?[0-9]+")


_SIGNS = str.maketrans("\u2212\u2010\u2011\u2012\u2013\u2014\u00d7", "------*")


def in_plain_signs(text: str) -> str:
    """A book's minus is a dash of some kind."""
    return text.translate(_SIGNS)


def checked_number(text: str, what: str, low: int, high: int) -> int:
    text = in_plain_signs(text)
    if not WHOLE_NUMBER.fullmatch(text):
        raise Mistake(f"{what} must be a whole number, not {quoted(text)}.")
    if len(text) > 20 or not low <= int(text) <= high:
        raise Mistake(f"{what} must be from {low:,} to {high:,}, not {quoted(text)}.")
    return int(text)


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not name.strip("\u200b\u200c\u200d\ufeff "):
        raise Mistake("A name cannot be empty.")
    if len(name) > NAME_LENGTH:
        raise Mistake(f"A name can have at most {NAME_LENGTH} characters, not {len(name):,}.")
    if UNPRINTABLE.search(name):
        raise Mistake("A name cannot hold control characters.")
    return name
