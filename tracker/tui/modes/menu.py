"""A menu: one key an entry."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.tui.modes.mode import Mode
from tracker.view.layout.footer import keys_line
from tracker.view.layout.menu import MenuItem, MenuView
from tracker.view.text import BLANK, Line


class Choice(NamedTuple):
    item: MenuItem
    run: Callable[[], object]


class MenuContent(NamedTuple):
    title: Line
    choices: list[Choice]
    notes: tuple[Line, ...] = ()


class Menu(Mode):
    """Built anew for every key and frame, since another terminal may change the game."""

    def __init__(self, build: Callable[[], MenuContent]) -> None:
        self._build = build

    def press(self, key: str) -> None:
        for item, run in self._build().choices:
            if item.key == key:
                run()  # Also when dimmed: the rules refuse it, say why, and may be overruled.
                return

    def menu(self) -> MenuView:
        title, choices, notes = self._build()
        return MenuView(title, tuple(choice.item for choice in choices), notes)

    def footer(self, width: int) -> tuple[Line, Line]:
        return BLANK, keys_line([("Esc", "back")], width)


def entry(
    key: str, label: str, detail: str, run: Callable[[], object], enabled: bool = True
) -> Choice:
    return Choice(MenuItem(key, label, detail, enabled), run)
