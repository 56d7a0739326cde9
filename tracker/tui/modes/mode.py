"""What can lie over the board and take the keys: a menu, the prompt or a page."""

from abc import ABC, abstractmethod

from tracker.view.layout.frame import Page
from tracker.view.layout.menu import MenuView
from tracker.view.text import Line


class Mode(ABC):
    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def footer(self, width: int) -> tuple[Line, Line]: ...

    def poll(self) -> bool:
        """Whether it has something new to draw, though no key has come."""
        return False

    def menu(self) -> MenuView | None:
        return None

    def page(self) -> Page | None:
        return None
