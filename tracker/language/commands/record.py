"""Commands for settings, notes and strikes."""

import re

from tracker.language.reader import Reader, unquoted
from tracker.language.requests import Strike
from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.settings import SETTINGS
from tracker.rules.history import SECRET_MARK
from tracker.rules.record.moves import ChangeSetting, Note, RollDice

_LABEL = re.compile(rf"({SECRET_MARK}?)0*([1-9][0-9]{{0,8}})")


def change_setting(reader: Reader) -> ChangeSetting:
    name = reader.choice("a setting", SETTINGS)
    if SETTINGS[name].is_number:
        return ChangeSetting(name, str(reader.number(f"the {name}", 1, 20)))
    return ChangeSetting(name, reader.choice(f"a value of {name}", SETTINGS[name].values))


def roll(reader: Reader) -> RollDice:
    amount = reader.amount("the roll", -limits.AMOUNT)
    secret = reader.flag("secret")
    start = reader.position
    label = reader.text("what it is for")
    # A last word in quotes is text.
    if reader.line[start:].lower().split()[-1:] == ["secret"]:
        secret, label = True, unquoted(label[: -len("secret")].rstrip())
    return RollDice(amount, label, secret)


def strike(reader: Reader) -> Strike:
    reader.expect("the entry's number in the log")
    word = reader.take("the entry")
    if not (label := _LABEL.fullmatch(word.keyword)):
        raise Mistake(f"{quoted(word.text)} is not the number of a log entry, such as 12 or s3.")
    reader.note(f"entry {word.keyword}")
    return Strike(label[1] + label[2])


def note(reader: Reader) -> Note:
    return Note(reader.text("the note") or reader.take("the note").text)
