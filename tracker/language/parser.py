"""A line of text to a request."""

from contextlib import suppress
from typing import NamedTuple

from tracker.language.reader import Reader
from tracker.language.requests import Request
from tracker.language.scope import Scope
from tracker.language.table import COMMANDS
from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake, quoted, suggestion

# Tabs and the curly quotes of phones and word processors, one character for one.
_PLAIN = str.maketrans("\t\u201c\u201d", ' ""')


class Parsed(NamedTuple):
    request: Request
    overruled: bool


def in_plain_letters(line: str) -> str:
    return line.translate(_PLAIN)


def parse(line: str, scope: Scope) -> Parsed:
    if len(line) > limits.LINE_LENGTH:
        raise Mistake(f"A line can have at most {limits.LINE_LENGTH:,} characters.")
    line = in_plain_letters(line).strip()
    if limits.UNPRINTABLE.search(line):
        raise Mistake("That line holds a control character, or bytes that are not text.")
    try:
        return read_command(Reader(line, scope))
    except Mistake:
        # `damage Goblin 2 5` can only mean Goblin 2, though a bare number is first a quantity.
        with suppress(Mistake):
            return read_command(Reader(line, scope, loose_names=True))
        raise


def read_command(reader: Reader) -> Parsed:
    reader.usage = "press ? for the list"
    reader.expect("a command", COMMANDS.keys)
    word = reader.take("a command")
    verb = word.keyword.removesuffix("!")
    if verb not in COMMANDS:
        raise Mistake(f"{quoted(word.text)} is not a command.{suggestion(verb, COMMANDS)}")
    reader.usage = COMMANDS[verb].usage
    request = COMMANDS[verb].read(reader)
    reader.finish()
    return Parsed(request, word.keyword.endswith("!"))
