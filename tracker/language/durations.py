"""DURATION: `3`, `1m`, `10 min`, `2 days`, `1d4 rounds`."""

import re

from tracker.language.reader import Reader
from tracker.rules.core import limits
from tracker.rules.core.notation import bounds, read_amount, tree_of
from tracker.rules.core.problems import Mistake, not_one_of, quoted
from tracker.rules.core.terms import Duration, Unit

_SPELLINGS: dict[Unit, str] = {
    "round": "r rd rds rnd round rounds",
    "second": "s sec secs second seconds",
    "minute": "m min mins minute minutes",
    "turn": "t turn turns",
    "hour": "h hr hrs hour hours",
    "day": "d day days",
    "week": "w wk week weeks",
}
UNITS = {spelling: unit for unit, each in _SPELLINGS.items() for spelling in each.split()}
_JOINED = re.compile(r"(.*[0-9)])([a-z]+)")
_OFFERED = ("rounds", "minutes", "hours", "days")


def has_unit(reader: Reader) -> bool:
    word, second = reader.peek(), reader.peek_second()
    return word is not None and (not word.is_amount or bool(second and second.keyword in UNITS))


def read_duration(reader: Reader) -> Duration:
    reader.expect("how long: 3 (rounds), 1m, 10 min, 8h, 2 days")
    word = reader.take("how long")
    joined = None if word.is_amount else _JOINED.fullmatch(word.keyword)
    if joined and joined[2] not in UNITS:
        raise not_one_of(joined[2], "a unit of time", _OFFERED)
    text = joined[1] if joined else reader.with_spaced_terms(word.raw)
    amount = read_amount(text, "A duration", 1, limits.COUNT)
    if bounds(tree_of(amount))[1] < 1:
        raise Mistake(f"A duration must be at least 1, not {quoted(text)}.")
    unit: Unit = UNITS[joined[2]] if joined else "round"
    if not joined:
        reader.expect("", lambda: _OFFERED)
        if reader.peek_keyword() in UNITS:
            unit = UNITS[reader.take("a unit").keyword]
    reader.note(f"{amount} {unit}{'' if amount == 1 else 's'}")
    return Duration(amount, unit)
