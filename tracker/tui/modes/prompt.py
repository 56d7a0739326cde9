"""The prompt: a line editor behind a fixed head, with completion and history."""

import re
from collections.abc import Callable, Sequence

from tracker.language.assist import Assistance, Completion
from tracker.rules.core.limits import LINE_LENGTH, UNPRINTABLE
from tracker.tui.modes.mode import Mode
from tracker.tui.terminal import keys
from tracker.view.layout.footer import hint_line, prompt_line
from tracker.view.text import Line

_LAST_WORD = re.compile(r"\S*\s*$")
_FIRST_WORD = re.compile(r"^\s*\S*")


class Prompt(Mode):
    def __init__(
        self,
        head: str,
        submit: Callable[[str], object],
        assist: Callable[[str], Assistance],
        history: Sequence[str] = (),
        aside: Callable[[str], str] = lambda _: "",
        *,
        text: str = "",
        masked: bool = False,
        on_paste: Callable[[str], bool] | None = None,
    ) -> None:
        """A masked answer is secret: nothing on the screen depends on more than its length.
        `on_paste` is offered each paste first, and returns whether it took it."""
        self.head = head
        self.text = text
        self.caret = len(text)
        self.masked = masked
        self._on_paste = on_paste
        self._submit = submit
        self._assist = assist
        self._aside = aside
        self._history = [*history, ""]
        self._recalled = len(history)
        self._cycle: list[str] = []

    def press(self, key: str) -> None:
        if key in ("tab", "shift+tab"):
            if not self.masked:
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
            case keys.WORD_LEFT:
                self.caret = len(_LAST_WORD.sub("", before))
            case keys.WORD_RIGHT:
                self.caret = len(self.text) - len(_FIRST_WORD.sub("", after))
            case "home" | "ctrl+a":
                self.caret = 0
            case "end" | "ctrl+e":
                self.caret = len(self.text)
            case "up" | "down":
                self._recall(1 if key == "down" else -1)
            case _ if len(key) == 1:
                self.insert(key)

    def paste(self, text: str) -> None:
        if not (self._on_paste and self._on_paste(text)):
            self.insert(text.strip("\r\n"))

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
        shown, read = ("*" * len(self.text), "") if self.masked else (self.text, self.text)
        return (
            prompt_line(self.head, shown, self.caret, width),
            hint_line(self._assist(read), read, self._aside(read), width),
        )


def _completed(text: str, completion: Completion) -> str:
    gap = "" if completion.text.endswith("=") else " "
    return text[: completion.start] + completion.text + gap
