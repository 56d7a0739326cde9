"""A line of text to a request."""

from contextlib import suppress
from typing import NamedTuple

from tracker.language.commands import COMMANDS
from tracker.language.reader import Reader
from tracker.language.scope import Request, Scope
from tracker.rules import limits
from tracker.rules.problems import Mistake, quoted, suggestion

# Tabs and the curly quotes of phones and word processors, one character for one.
_PLAIN = str.maketrans("\t\u201c\u201d", ' ""')


class Parsed(NamedTuple):
    request: Request
    overruled: bool


def plain(line: str) -> str:
    return line.translate(_PLAIN)


def parse(line: str, scope: Scope) -> Parsed:
    if len(line) > limits.LINE_LENGTH:
        raise Mistake(f"A line can have at most {limits.LINE_LENGTH:,} characters.")
    line = plain(line).strip()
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
    reader.offer("a command", COMMANDS.keys)
    word = reader.take("a command")
    verb = word.keyword.removesuffix("!")
    if verb not in COMMANDS:
        raise Mistake(f"{quoted(word.text)} is not a command.{suggestion(verb, COMMANDS)}")
    reader.usage = COMMANDS[verb].usage
    request = COMMANDS[verb].read(reader)
    reader.finish()
    return Parsed(request, word.keyword.endswith("!"))
