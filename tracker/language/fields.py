"""FIELD...: a creature's fields and flags."""

from tracker.language.reader import Reader, Word, unquoted
from tracker.rules.core.fields import FIELD_WORDS, FIELDS
from tracker.rules.core.problems import Mistake
from tracker.rules.core.values import Fields


def is_field(word: Word) -> bool:
    is_flag = word.keyword in FIELDS and FIELDS[word.keyword].is_flag
    return is_flag or "=" in word.raw.partition('"')[0]


def ends_a_name(word: Word) -> bool:
    return is_field(word) or word.is_number


def read_fields(reader: Reader) -> Fields:
    fields: Fields = {}
    while True:
        reader.expect("fields such as hp=7 ac=15 cha=14 wil=12 pc", lambda: FIELD_WORDS)
        word = reader.peek()
        if word is None:
            return fields
        name, equals, value = word.raw.partition("=")
        field = FIELDS.get(name.lower())
        if field is None or not (equals or field.is_flag):
            reader.reject(word)
        reader.take("a field")
        text = unquoted(value) if equals else "yes"
        while field.name == "name" and (more := reader.peek()) and not is_field(more):
            text += " " + reader.take("a name").text
        if field.name == "init" and text.startswith("+"):
            raise Mistake(f"init= is a count. For a modifier, write mod={text[:6]}")
        fields[field.name] = field.read(text)
        reader.note(f"{field.label} {text or 'cleared'}" if equals else field.name)
