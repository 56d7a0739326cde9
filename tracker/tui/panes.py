"""A Line API pane that shows the lines it is given, and repaints only what changed."""

from collections.abc import Callable
from itertools import zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tracker.view.text import BLANK, Line, in_ascii, width_of

Palette = dict[str, Style | None]


class Pane(Widget):
    def __init__(self, id: str, palette: Callable[[], Palette], ascii_only: bool) -> None:
        super().__init__(id=id)
        self._palette = palette
        self._ascii_only = ascii_only
        self.lines: list[Line] = []

    def show(self, lines: list[Line]) -> None:
        pairs = enumerate(zip_longest(self.lines, lines, fillvalue=BLANK))
        changed = [
            Region(0, y, _changed_width(old, new), 1) for y, (old, new) in pairs if old != new
        ]
        self.lines = lines
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        palette = self._palette()
        line = self.lines[y] if y < len(self.lines) else BLANK
        segments = [
            Segment(in_ascii(text) if self._ascii_only else text, palette[role])
            for text, role in line
            if text
        ]
        return Strip(segments).adjust_cell_length(self.size.width, palette["plain"])

    def render_lines(self, crop: Region) -> list[Strip]:
        """Panes have no border or padding, so Textual's styling pass would only cost time."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]


def _changed_width(old: Line, new: Line) -> int:
    """Textual repaints from a pane's left edge, so only an unchanged end can be saved."""
    old_width, new_width = width_of(old), width_of(new)
    if old_width != new_width:
        return max(old_width, new_width)
    for was, now in zip(reversed(old), reversed(new), strict=False):
        if was != now:
            break
        new_width -= cell_len(now[0])
    return new_width
