"""DAMAGE: `AMOUNT [TYPE] [magic]`, several joined with `plus`."""

import re

from tracker.language.reader import Reader, Word, is_figure
from tracker.language.writing import damage_text
from tracker.rules.core import limits
from tracker.rules.core.kinds import DAMAGE_TYPES, fitting, read_damage_field, read_type
from tracker.rules.core.notation import Amount
from tracker.rules.core.problems import Mistake
from tracker.rules.core.terms import Damage

_WITH_A_SLASH = re.compile(r"[0-9(d][^/]*(?:/[0-9][^/]*)*/[^0-9]", re.IGNORECASE)


def is_type(word: Word | None) -> bool:
    return word is not None and (word.raw[0] == '"' or bool(fitting(word.keyword, DAMAGE_TYPES)))


def read_damage(reader: Reader, first: Amount | None = None) -> tuple[Damage, ...]:
    """`first` is an amount that has been read already."""
    parts = [_read_part(reader, first)]
    while reader.keyword("plus") or (reader.peek_keyword() == "+" and reader.keyword("+")):
        if len(parts) == limits.LISTED:
            raise Mistake(f"Damage can have at most {limits.LISTED} parts.")
        parts.append(_read_part(reader, None))
    return tuple(parts)


def read_optional_damage(reader: Reader) -> tuple[Damage, ...]:
    if is_figure(reader.peek()):
        return read_damage(reader)
    reader.expect("the damage")
    return ()


def _read_part(reader: Reader, amount: Amount | None) -> Damage:
    if amount is None and (word := reader.peek()) and _WITH_A_SLASH.match(word.raw):
        parts = read_damage_field(reader.take("the damage").raw)
        if len(parts) > 1:
            raise Mistake("Join several amounts of damage with: plus")
        reader.note(f"damage {damage_text(parts)}")
        return parts[0]
    amount = reader.amount("the damage") if amount is None else amount
    is_magic = _skips_magic(reader)
    reader.expect("its type", lambda: DAMAGE_TYPES)
    reader.advice[reader.position] = " An own type of damage goes in quotes."
    kind = read_type(reader.take("its type").raw) if is_type(reader.peek()) else ""
    if kind:
        reader.note(kind)
    reader.expect("", lambda: ["magic"])
    is_magic = _skips_magic(reader) or is_magic
    reader.skip("damage")
    return Damage(amount, kind, is_magic)


def _skips_magic(reader: Reader) -> bool:
    if is_there := reader.peek_keyword() in ("magic", "magical"):
        reader.note(reader.take("magic").keyword)
    return is_there
