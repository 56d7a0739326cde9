"""The command that reads files."""

import re

from tracker.language.reader import QUOTED, Reader, unquoted
from tracker.language.requests import ImportFiles
from tracker.rules.core.problems import Mistake, quoted

_OPTIONS = ("--dry-run", "--monsters", "--column", "--encoding")
# A terminal gives a dragged file in single quotes, or with a backslash before each space.
_DRAGGED = re.compile(r"(?:'[^']*+'|\\.|\"'\")++(?!\S)")
_PATH = re.compile(rf"(?:{QUOTED}|\\.|[^\s\"])++(?!\S)")
_DRAGGED_PART = re.compile(r"'([^']*)'|\\(.)|\"(')\"")
_ESCAPED = re.compile(r"\\([^\w])")


def import_files(reader: Reader) -> ImportFiles:
    paths, columns, flags, encoding = list[str](), list[tuple[str, str]](), set[str](), ""
    while reader.position < len(reader.line) or not paths:
        option = reader.keyword(*_OPTIONS) if reader.line.startswith("-", reader.position) else None
        if option == "--column":
            reader.expect("FIELD=HEADER, such as name=Hero")
            columns.append(read_column(_take_path(reader, "FIELD=HEADER")))
        elif option == "--encoding":
            reader.expect("an encoding, such as cp1252")
            encoding = reader.take("an encoding").text
        elif option:
            flags.add(option)
        else:
            reader.expect("a file; or paste a stat block or a sheet")
            paths.append(_take_path(reader, "a file"))
        reader.note(option or quoted(paths[-1]))
    reader.keyword(*_OPTIONS)
    return ImportFiles(
        tuple(paths), "--monsters" in flags, "--dry-run" in flags, tuple(columns), encoding
    )


def read_column(text: str) -> tuple[str, str]:
    field, equals, header = text.partition("=")
    if not (field and equals and header):
        raise Mistake(f"--column takes FIELD=HEADER, such as name=Hero, not {quoted(text)}.")
    return field, header


def _take_path(reader: Reader, what: str) -> str:
    line, start = reader.line, reader.position
    if word := _DRAGGED.match(line, start):
        path = _DRAGGED_PART.sub(lambda part: "".join(part.groups("")), word[0])
    elif word := _PATH.match(line, start):
        path = unquoted(word[0]) if word[0][0] == '"' else unquoted(_ESCAPED.sub(r"\1", word[0]))
    else:
        return reader.take(what).text
    reader.move_to(word.end())
    if path.startswith("file:///"):
        from urllib.parse import unquote

        return unquote(path.removeprefix("file://"))
    return path
