"""The key router: one synchronous state machine, so keys that arrive together keep their order."""

import sys
import unicodedata
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from tracker.audience.board import Board
from tracker.audience.viewer import Viewer, explain
from tracker.campaign import Campaign, Result
from tracker.language.requests import Weigh
from tracker.language.scope import NOTHING_PICKED, Picked
from tracker.rules.core.problems import Limit, Missing, Problem, Refusal
from tracker.tui.board.selection import Selection
from tracker.tui.modes.asking import prompt_for
from tracker.tui.modes.menu import Menu, MenuContent, entry
from tracker.tui.modes.mode import Mode
from tracker.tui.modes.pages import Report
from tracker.tui.modes.prompt import Prompt
from tracker.tui.screen import QUIT_KEY, Screen
from tracker.tui.terminal.keys import ESCAPE, NOT_ESCAPE
from tracker.view.layout.footer import keys_line
from tracker.view.layout.frame import Scene
from tracker.view.text import Line, clip, plain, strong, wrap

MOST_MESSAGE_LINES = 4


def key_label(key: str) -> str:
    return "Space" if key == " " else key if len(key) == 1 else key.title()


class Keymap(NamedTuple):
    """The board's keys. They are handed in, so that the router knows none of them."""

    handlers: dict[str, Callable[["Session"], object]]
    keys: dict[str, tuple[str, ...]]  # By the action's name.
    footer: Callable[["Session", int], tuple[Line, Line]]
    welcome: Callable[["Session"], tuple[Line, ...]]
    choose_game: Callable[["Session", int], None]  # By a digit on the empty board.
    follow_up: Callable[["Session", str], None]  # After a command, given its verb.

    def label(self, action: str) -> str:
        return key_label(next(iter(self.keys[action]), "none"))

    def hints(self, by_action: list[tuple[str, str]], width: int = sys.maxsize) -> Line:
        return keys_line([(self.label(action), text) for action, text in by_action], width)


def _is_of_another_alphabet(key: str, keymap: Keymap) -> bool:
    is_a_letter = len(key) == 1 and key.isalpha() and key not in keymap.handlers
    return is_a_letter and not unicodedata.name(key, "").startswith("LATIN")


class Typed(NamedTuple):
    head: str
    text: str
    private: bool


class Session(Screen):
    def __init__(self, campaign: Campaign, keymap: Keymap, viewer: Viewer = Viewer.TABLE) -> None:
        super().__init__(campaign, viewer)
        self.keymap = keymap
        self.modes: list[Mode] = []
        self.selection = Selection()
        self.message: Line = ()
        self.refused: tuple[str, Picked] | None = None
        self.last_result: Result | None = None
        self.history: list[Typed] = []
        self.wants_demo = False
        self._before_escape: tuple[list[Mode], Selection] | None = None
        self.selection.follow(self.board)
        campaign.on_progress = self._show_progress

    @property
    def board(self) -> Board:
        return self.campaign.board(self.viewer)

    @property
    def is_typing(self) -> bool:
        return bool(self.modes) and isinstance(self.modes[-1], Prompt)

    def press(self, key: str) -> None:
        before_escape, self._before_escape = self._before_escape, None
        self.message = ()
        if key == QUIT_KEY:
            self.finished = True
        elif key == NOT_ESCAPE:
            self.modes, self.selection = before_escape or (self.modes, self.selection)
        elif key == ESCAPE:
            self._go_back()
        elif not self.is_typing and _is_of_another_alphabet(key, self.keymap):
            self.say(f"That key typed {key}. Switch the keyboard to a Latin layout.", "danger")
        elif self.modes:
            self.modes[-1].press(key)
        elif key.isascii() and key.isdigit():
            self.selection.type_digit(self.board, key)
            if not self.board.creatures:
                self.keymap.choose_game(self, int(key))
        else:
            self.selection.digits = ""
            if handler := self.keymap.handlers.get(key):
                handler(self)

    def paste(self, text: str) -> None:
        self.message = ()
        if self.modes and isinstance(prompt := self.modes[-1], Prompt):
            prompt.paste(text)
        else:
            self.say(f"Paste goes into a prompt. Open one with {self.keymap.label('command')}")

    def _go_back(self) -> None:
        self._before_escape = (self.modes, copy(self.selection))
        if not self.modes:
            self.selection = Selection(turn=self.selection.turn)
            return
        self.modes = self.modes[:-1]
        if not self.modes:
            self.selection.release()

    def open(self, mode: Mode) -> None:
        self.modes = [*self.modes, mode]

    def close_all(self) -> None:
        self.modes = []
        self.selection.release()

    def say(self, text: str, role: str = "plain") -> None:
        self.message = ((text, role),)

    def set_viewer(self, viewer: Viewer) -> None:
        """Nothing that was typed or shown in GM view outlasts it."""
        self.viewer, self.modes, self.refused = viewer, [], None
        self.history = [typed for typed in self.history if not typed.private]
        self.selection.follow(self.board)

    def run(
        self,
        line: str,
        picked: Picked = NOTHING_PICKED,
        overrule: bool = False,
        then: Callable[[], object] | None = None,
    ) -> Result | None:
        """`then` follows once it is done, which may be after the GM has answered a question."""
        try:
            result = self.campaign.run(line, self.viewer, picked, overrule, asks=True)
        except Missing as missing:

            def try_again() -> None:
                is_rolled = line.startswith("rolled") and picked.waiting not in (
                    None,
                    *(roll.id for roll in self.board.owed),
                )
                if not is_rolled:  # The tracker rolls as soon as it knows a foe's bonus.
                    self.run(line, picked, overrule, then)
                elif then:
                    then()

            self._ask_for(missing, try_again)
            return None
        except Problem as problem:
            self._report(problem, line, picked)
            return None
        finally:
            self.selection.follow(self.board)
        self.refused, self.last_result = None, result
        if self.selection.marked in (picked.creatures, picked.targets):
            self.selection.unmark()
        self.close_all()
        if result.entry:
            self.recent.follow(self.campaign, self.viewer, result.entry)
        if result.to_weigh:
            self._show_forecast(result.to_weigh)
        elif result.title:
            self.open(Report(result.title, result.lines, self._close_and_press))
        elif not result.is_logged:
            self.say(clip(result.lines[0], 150))
        if then:
            then()
        if not self.modes:
            self.keymap.follow_up(self, line.split()[0].lower().removesuffix("!"))
        return result

    def _show_forecast(self, request: Weigh) -> None:
        from tracker.tui.modes.forecast import ForecastPage

        page = ForecastPage(self.campaign, request, lambda mode: mode in self.modes)
        self.open(page)
        page.begin()

    def _close_and_press(self, key: str) -> None:
        self.close_all()
        self.press(key)

    def _show_progress(self, words: str) -> None:
        self.say(words)
        self.repaint()
        self.message = ()

    def _ask_for(self, missing: Missing, try_again: Callable[[], object]) -> None:
        def learn(field: str) -> None:
            picked, selection = Picked((missing.creature.id,)), copy(self.selection)
            if self.run(f"learn {field}", picked):
                self.message, self.selection = (), selection
                try_again()
            elif self.modes and prompt.masked:  # The reason would quote the answer.
                self.say(f"That is no {missing.what}. Try again.", "danger")
                prompt.press("ctrl+u")

        prompt = prompt_for(missing, self.viewer, learn)
        self.modes = [prompt]

    def confirm(self, question: str, detail: str, go_on: Callable[[], object]) -> None:
        choices = [entry("y", "Yes", detail, go_on), entry("n", "No", "", self.close_all)]
        self.open(Menu(lambda: MenuContent((strong(question),), choices)))

    def _report(self, problem: Problem, line: str, picked: Picked) -> None:
        """A line that can be mended, or tried again, stays in its prompt."""
        self.say(explain(problem, self.viewer), "danger")
        self.refused = (line, picked) if isinstance(problem, Limit) else None
        if self.refused:
            self.message += (
                plain("  "),
                (self.keymap.label("overrule"), "key"),
                plain(" overrules"),
            )
        if isinstance(problem, Refusal) or not self.is_typing:
            self.close_all()

    def poll(self) -> bool:
        changed = super().poll()
        if changed:
            self.refused = None  # It was refused in a game that has moved on.
            self.selection.follow(self.board)
        return any(mode.poll() for mode in self.modes) or changed

    def scene(self, width: int) -> Scene:
        mode = self.modes[-1] if self.modes else None
        upper, lower = mode.footer(width) if mode else self.keymap.footer(self, width)
        footer = [upper, lower]
        if message := self.message or (((self.fault, "danger"),) if self.fault else ()):
            lines = list(wrap(message, width, 1, 0))[:MOST_MESSAGE_LINES]
            footer = [upper, *lines] if isinstance(mode, Prompt) else [*lines, lower]
        return Scene(
            self.campaign.name,
            self.board,
            footer,
            self.recent.lines(self.campaign, self.viewer),
            self.selection.pointer(self.board),
            () if self.board.creatures else self.keymap.welcome(self),
            self.keymap.label("retry"),
            mode.menu() if mode else None,
            next(filter(None, (each.page() for each in reversed(self.modes))), None),
        )
