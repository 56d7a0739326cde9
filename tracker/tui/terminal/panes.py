"""A Line API pane that shows the lines it is given."""

from collections.abc import Callable

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tracker.view.text import BLANK, ROLES, Line

Palette = dict[str, Style | None]


class Pane(Widget):
    def __init__(
        self, id: str, palette: Callable[[], Palette], resized: Callable[[], None]
    ) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []
        self._palette = palette
        self._resized = resized

    def on_resize(self, _: events.Resize) -> None:
        self._resized()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Panes have no border or padding, so Textual's styling pass would only cost time."""
        return [self._strip(y, crop.width) for y in crop.line_range]

    def _strip(self, y: int, width: int) -> Strip:
        palette = self._palette()
        line = self.lines[y] if y < len(self.lines) else BLANK
        segments = [Segment(text, palette[role]) for text, role in line if text]
        return Strip(segments).adjust_cell_length(width, palette["plain"])


class Main(Pane):
    """The pane that carries the stylesheets' colours, for all three."""

    COMPONENT_CLASSES = set(ROLES)
