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
        self._lines: list[Line] = []
        self._strips: dict[int, Strip] = {}

    def show(self, lines: list[Line]) -> None:
        changed = []
        for y, (old, new) in enumerate(zip_longest(self._lines, lines, fillvalue=BLANK)):
            if old != new:
                changed.append(Region(0, y, _changed_width(old, new), 1))
                self._strips.pop(y, None)
        self._lines = lines
        if changed:
            self.refresh(*changed)

    def _strip(self, y: int, width: int) -> Strip:
        palette = self._palette()
        line = self._lines[y] if y < len(self._lines) else BLANK
        segments = [
            Segment(in_ascii(text) if self._ascii_only else text, palette[role])
            for text, role in line
            if text
        ]
        return Strip(segments).adjust_cell_length(width, palette["plain"])

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks for every line at every frame. Panes have no border or padding, so its
        styling pass would only cost time."""
        for y in crop.line_range:
            if y not in self._strips or self._strips[y].cell_length != crop.width:
                self._strips[y] = self._strip(y, crop.width)
        return [self._strips[y] for y in crop.line_range]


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
