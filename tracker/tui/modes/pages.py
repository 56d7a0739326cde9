"""Pages of text that fill the main pane: help, the library, an import's report."""

from collections.abc import Callable

from tracker.tui.modes.mode import Mode
from tracker.view.layout.footer import keys_line
from tracker.view.layout.frame import Page
from tracker.view.text import BLANK, Line, faint, joined, plain, rule, wrap

Rows = Callable[[int], list[Line]]


def scroll_step(key: str, page: int) -> int:
    """Rows down the screen."""
    steps = {"j": 1, "down": 1, "k": -1, "up": -1, " ": page, "pagedown": page, "pageup": -page}
    far = 10**9
    return (steps | {"G": far, "end": far, "g": -far, "home": -far}).get(key, 0)


class TextPages(Mode):
    def __init__(self, pages: dict[str, Rows]) -> None:
        self._pages = pages
        self._current = 0
        self._top = 0
        self._height = 10

    def press(self, key: str) -> None:
        count = len(self._pages)
        turn = {"tab": 1, "right": 1, "l": 1, "shift+tab": -1, "left": -1, "h": -1}.get(key)
        if turn or key in map(str, range(1, count + 1)):
            self._current = (self._current + turn) % count if turn else int(key) - 1
            self._top = 0
        else:
            self._top = max(0, self._top + scroll_step(key, self._height // 2))

    def page(self) -> Page:
        return self._lines

    def _lines(self, width: int, height: int) -> list[Line]:
        rows, room = list(self._pages.values())[self._current](width), height - 1
        # Only the rows in sight are wrapped, as the library may have thousands.
        last_top, used = len(rows), 0
        while last_top and (used := used + len(wrap(rows[last_top - 1], width))) <= room:
            last_top -= 1
        self._top, self._height = min(self._top, last_top), room
        lines = [line for row in rows[self._top : self._top + room] for line in wrap(row, width)]
        tabs = [
            ((f" {name} ", "cursor"),) if index == self._current else (plain(f" {name} "),)
            for index, name in enumerate(self._pages)
        ]
        more = (faint("  more below"),) if self._top < last_top else ()
        return [rule(joined(tabs, plain(" ")) + more, width), *lines[:room]]

    def footer(self, width: int) -> tuple[Line, Line]:
        turning = [("Tab", "next page")] if len(self._pages) > 1 else []
        return BLANK, keys_line([*turning, ("j k", "scroll"), ("Esc", "back")], width)


class Report(TextPages):
    """What a command has done. Any key but one that scrolls closes it, and then counts."""

    def __init__(self, title: str, lines: list[str], pass_on: Callable[[str], None]) -> None:
        super().__init__({title: lambda _: [(plain(line),) for line in lines]})
        self._pass_on = pass_on

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            super().press(key)
        else:
            self._pass_on(key)

    def footer(self, width: int) -> tuple[Line, Line]:
        return BLANK, keys_line([("PgUp PgDn", "scroll"), ("Any other key", "plays on")], width)
