"""The latest events: as a tight log under the board, or as a story where there is room."""

from typing import NamedTuple

from tracker.view.text import BLANK, Line, faint, first_lines, rule, strong, text_of, wrap

FRESH = 3  # So many events of the story are in full ink.


class Happening(NamedTuple):
    line: Line
    when: str = ""  # Such as "Round 2".


Log = tuple[Happening, ...]  # Newest first.


def log_lines(log: Log, width: int, height: int) -> list[Line]:
    lines: list[Line] = []
    for happening in log:
        above = wrap(_faded(happening.line) if lines else happening.line, width)
        if lines and len(above) + len(lines) >= height:
            break
        lines[:0] = above
    if not lines or height < 2:
        return []
    return [rule((strong("Log"),), width), *first_lines(lines, height - 1, width)]


def story_lines(log: Log, width: int, height: int) -> list[Line]:
    """A paragraph an event, under the name of its round. None is shown in part but the newest."""
    lines: list[Line] = []
    when = log[0].when if log else ""
    for age, happening in enumerate(log):
        line = happening.line
        if line[0][0] == f"{happening.when}.":
            line = line[2:]  # The heading says that.
        if not line:
            continue
        above = [*wrap(line if age < FRESH else _faded(line), width, 1, 0), BLANK]
        if happening.when != when:
            above.append(rule((strong(when),), width))
        if lines and len(above) + len(lines) > height:
            break
        lines[:0], when = above, happening.when
    if not lines or height < 2:
        return []
    lines = lines[:-1] if lines[-1] == BLANK else lines
    return [rule((strong(when or "Log"),), width), *first_lines(lines, height - 1, width)]


def _faded(line: Line) -> Line:
    return (faint(text_of(line)),)
