"""Finding things on a drawn screen."""

from support.table import screen_of
from tracker.tui.watch import Watch
from tracker.view.layout.letters import LARGE, SMALL, large


def watched(table, size):
    return screen_of(Watch(lambda: table.folder), size)


def row_of(text, screen):
    """The first below the title."""
    return next(row for row in screen.splitlines()[1:] if text in row)


def is_large(text, screen):
    return any(all(row.rstrip() in screen for row in large(text, each)) for each in (LARGE, SMALL))
