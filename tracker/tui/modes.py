"""What can lie over the board and take the keys: a menu, the prompt or a page."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from tracker.view.footer import keys_line
from tracker.view.frame import Page
from tracker.view.menu import MenuItem, MenuView
from tracker.view.text import BLANK, Line


class Mode(ABC):
    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def footer(self, width: int) -> tuple[Line, Line]: ...

    def menu(self) -> MenuView | None:
        return None

    def page(self) -> Page | None:
        return None


class Choice(NamedTuple):
    item: MenuItem
    run: Callable[[], object]


class Offering(NamedTuple):
    title: Line
    choices: list[Choice]
    notes: tuple[Line, ...] = ()


class Menu(Mode):
    """Built anew for every key and frame, since another terminal may change the game."""

    def __init__(self, build: Callable[[], Offering]) -> None:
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
