"""FIELD...: a creature's fields and flags."""

import re

from tracker.language.counts import is_count_after
from tracker.language.reader import Reader, Word, unquoted
from tracker.rules.core.fields import FIELD_WORDS, FIELDS, TAKES_TYPES, Field
from tracker.rules.core.notation import Amount, read_amount
from tracker.rules.core.problems import Mistake
from tracker.rules.core.values import Fields

Changes = dict[str, Amount]  # By how much each field goes up or down.
_NOW_OF_MOST = re.compile(r"[0-9]+/[0-9]+")


def is_field(word: Word) -> bool:
    is_flag = word.keyword in FIELDS and FIELDS[word.keyword].is_bare_word
    return is_flag or "=" in word.raw.partition('"')[0]


def read_fields(reader: Reader) -> tuple[Fields, Changes]:
    fields: Fields = {}
    changes: Changes = {}
    while True:
        reader.expect("fields such as hp=7 ac=15 attack=+4 damage=1d6+2 pc", lambda: FIELD_WORDS)
        word = reader.peek()
        if word is None or is_count_after(word):
            return fields, changes
        name, equals, value = word.raw.partition("=")
        field = FIELDS.get(name.lower())
        if field is None or not (equals or field.is_bare_word):
            reader.reject(word)
        reader.take("a field")
        text = _text_of(reader, field, value) if equals else "yes"
        if field.is_change(text):
            changes[field.name] = read_amount(text, field.label, -field.high, field.high)
        else:
            fields[field.name] = field.read(text)
        reader.note(f"{field.label} {text or 'cleared'}" if equals else field.name)


def _text_of(reader: Reader, field: Field, raw: str) -> str:
    text = raw if field.name in TAKES_TYPES else unquoted(raw)
    if field.name == "name":
        while (more := reader.peek()) and not is_field(more):
            text += " " + reader.take("a name").text
    elif field.example:
        while text.endswith(",") and (more := reader.peek()) and not is_field(more):
            text += reader.take("more").raw
    if text and (field.takes_dice or field.name == "damage"):
        text = reader.with_spaced_terms(text)
    if field.name == "hp" and _NOW_OF_MOST.fullmatch(text):
        raise Mistake(
            f"hp= is the maximum. Write hp={text.partition('/')[2][:7]}, and then deal the damage."
        )
    if field.name == "init" and text.startswith("+"):
        raise Mistake(f"init= is a count. For a modifier, write mod={text[:6]}")
    return text


def read_fields_over(reader: Reader, base: Fields) -> Fields:
    """For a creature that is not on the board yet, so that a change can be worked out here."""
    fields, changes = read_fields(reader)
    for name, change in changes.items():
        field, old = FIELDS[name], base.get(name)
        if not isinstance(old, int) or not isinstance(change, int):
            raise Mistake(f"A sign changes a number that is there. Write {name}=N, with no sign.")
        fields[name] = field.read(str(old + change))
    return fields
