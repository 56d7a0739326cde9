"""The latest events: as a tight log under the board, or as a story where there is room."""

from typing import NamedTuple

from tracker.view.text import BLANK, Line, faint, first_lines, rule, strong, text_of, wrap

FRESH = 3  # So many events of the story are in full ink.
MOST_LINES = 4  # Of any event but the newest.


class Happening(NamedTuple):
    line: Line
    when: str = ""  # Such as "Round 2".


Log = tuple[Happening, ...]  # Newest first.


def log_lines(log: Log, width: int, height: int) -> list[Line]:
    lines: list[Line] = []
    for age, happening in enumerate(log):
        if (room := height - 1 - len(lines)) < 1:
            break
        line = _faded(happening.line) if age else happening.line
        lines[:0] = first_lines(wrap(line, width), min(room, MOST_LINES) if age else room, width)
    return [rule((strong("Log"),), width), *lines] if lines else []


def story_lines(log: Log, width: int, height: int) -> list[Line]:
    """A paragraph an event, under the name of its round."""
    lines: list[Line] = []
    when = ""
    for age, happening in enumerate(log):
        line = happening.line
        if line[0][0] == f"{happening.when}.":
            line = line[2:]  # The heading says that.
        if not line:
            continue
        below = [BLANK] if lines else []
        if lines and happening.when != when:
            below.append(rule((strong(when),), width))
        paragraph = wrap(line if age < FRESH else _faded(line), width, 1, 0)
        room = height - 1 - len(lines) - len(below)
        if room < (min(len(paragraph), MOST_LINES) if lines else 1):
            break
        lines[:0] = first_lines(paragraph, MOST_LINES if lines else room, width) + below
        when = happening.when
    return [rule((strong(when or "Log"),), width), *lines] if lines else []


def _faded(line: Line) -> Line:
    return (faint(text_of(line)),)
