"""The prompt: a line editor behind a fixed head, with completion and history."""

import re
from collections.abc import Callable, Sequence

from tracker.language.assist import Assistance, Completion
from tracker.rules.core.limits import LINE_LENGTH, UNPRINTABLE
from tracker.tui.modes.mode import Mode
from tracker.view.layout.footer import hint_line, prompt_line
from tracker.view.text import Line

_LAST_WORD = re.compile(r"\S*\s*$")


class Prompt(Mode):
    def __init__(
        self,
        head: str,
        submit: Callable[[str], object],
        assist: Callable[[str], Assistance],
        history: Sequence[str] = (),
        aside: Callable[[str], str] = lambda _: "",
    ) -> None:
        self.head = head
        self.text = ""
        self.caret = 0
        self._submit = submit
        self._assist = assist
        self._aside = aside
        self._history = [*history, ""]
        self._recalled = len(history)
        self._cycle: list[str] = []

    def press(self, key: str) -> None:
        if key in ("tab", "shift+tab"):
            self._complete(backwards=key != "tab")
            return
        self._cycle = []
        before, after = self.text[: self.caret], self.text[self.caret :]
        match key:
            case "enter":
                self._submit(self.text)
            case "backspace":
                self._set(before[:-1], after)
            case "delete" | "ctrl+d":
                self._set(before, after[1:])
            case "ctrl+w":
                self._set(_LAST_WORD.sub("", before), after)
            case "ctrl+u":
                self._set("", after)
            case "ctrl+k":
                self._set(before, "")
            case "left" | "right":
                self.caret = max(0, min(self.caret + (1 if key == "right" else -1), len(self.text)))
            case "home" | "ctrl+a":
                self.caret = 0
            case "end" | "ctrl+e":
                self.caret = len(self.text)
            case "up" | "down":
                self._recall(1 if key == "down" else -1)
            case _ if len(key) == 1:
                self.insert(key)

    def insert(self, text: str) -> None:
        """One character past the limit is kept, so that the line is refused rather than cut."""
        self._cycle = []
        text = UNPRINTABLE.sub(" ", text)[: max(0, LINE_LENGTH + 1 - len(self.text))]
        self._set(self.text[: self.caret] + text, self.text[self.caret :])

    def _set(self, before: str, after: str) -> None:
        self.text, self.caret = before + after, len(before)

    def _recall(self, step: int) -> None:
        self._history[self._recalled] = self.text
        self._recalled = max(0, min(self._recalled + step, len(self._history) - 1))
        self._set(self._history[self._recalled], "")

    def _complete(self, backwards: bool) -> None:
        """Each Tab takes the next candidate."""
        after = self.text[self.caret :]
        if len(self._cycle) > 1:
            turn = -1 if backwards else 1
            self._cycle = self._cycle[turn:] + self._cycle[:turn]
        else:
            before = self.text[: self.caret]
            self._cycle = [_completed(before, each) for each in self._assist(before).completions]
        if self._cycle:
            self._set(self._cycle[0], after)

    def footer(self, width: int) -> tuple[Line, Line]:
        return (
            prompt_line(self.head, self.text, self.caret, width),
            hint_line(self._assist(self.text), self.text, self._aside(self.text), width),
        )


def _completed(text: str, completion: Completion) -> str:
    return text[: completion.start] + completion.text + " " * (not completion.text.endswith("="))
