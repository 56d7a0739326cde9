"""Hints and completion for a line that is still being typed."""

import re
from itertools import islice
from typing import NamedTuple

from tracker.language.parser import in_plain_letters, read_command
from tracker.language.reader import Incomplete, Reader, in_quotes
from tracker.language.scope import Scope
from tracker.rules.core.problems import Problem
from tracker.rules.core.values import name_key

MOST_COMPLETIONS = 40
_NEEDS_NO_QUOTES = re.compile(r"[^\W\d][\w'-]*")


class Completion(NamedTuple):
    start: int  # It replaces the line from here on.
    text: str


class Assistance(NamedTuple):
    reading: list[str]  # How the line is understood so far.
    upcoming: list[str]
    completions: list[Completion]
    usage: str  # Given when the line cannot be read as it stands.


def assist(line: str, scope: Scope) -> Assistance:
    line = in_plain_letters(line)
    reader, readable = _read(line, scope, loose_names=False)
    if not readable and (loose := _read(line, scope, loose_names=True))[1]:
        reader, readable = loose
    at_the_end = (
        expected.label for expected in reader.expectations if expected.position == len(line)
    )
    return Assistance(
        reader.reading,
        [label for label in dict.fromkeys(at_the_end) if label],
        _completions(reader),
        "" if readable else reader.usage,
    )


def _read(line: str, scope: Scope, loose_names: bool) -> tuple[Reader, bool]:
    reader = Reader(line, scope, loose_names=loose_names)
    try:
        read_command(reader)
    except Problem as problem:
        return reader, isinstance(problem, Incomplete)
    return reader, True


def _completions(reader: Reader) -> list[Completion]:
    line, found = reader.line, dict[Completion, None]()
    for expected in reader.expectations:
        if expected.position == len(line) and line[-1:] not in ("", " ", ","):
            continue  # The word before it is not finished.
        begun = name_key(line[expected.position :].removeprefix('"'))
        fits = (option for option in expected.options() if name_key(option).startswith(begun))
        for option in islice(fits, MOST_COMPLETIONS):
            bare = not expected.names or _NEEDS_NO_QUOTES.fullmatch(option)
            found[Completion(expected.position, option if bare else in_quotes(option))] = None
    return list(found)
