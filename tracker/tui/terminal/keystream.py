"""Bytes from a terminal to keys, however a bad link has cut them up.

A key is one printable character, or a name such as "enter".
"""

import codecs
import re
from typing import NamedTuple

from tracker.rules.core.limits import LINE_LENGTH

ESCAPE = "escape"
NOT_ESCAPE = "not-escape"  # The last Esc turned out to be the start of a longer key.

CONTROL_KEYS = {
    "\r": "enter", "\n": "enter", "\t": "tab", "\x7f": "backspace", "\x08": "backspace",
    "\x01": "ctrl+a", "\x03": "ctrl+c", "\x04": "ctrl+d", "\x05": "ctrl+e", "\x0b": "ctrl+k",
    "\x0c": "ctrl+l", "\x15": "ctrl+u", "\x17": "ctrl+w",
}  # fmt: skip
SEQUENCE_KEYS = {
    "A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "Z": "shift+tab",
    "M": "enter", "1~": "home", "7~": "home", "4~": "end", "8~": "end", "3~": "delete",
    "5~": "pageup", "6~": "pagedown", "P": "f1", "11~": "f1", "[A": "f1", "Q": "f2", "12~": "f2",
    "[B": "f2", "R": "f3", "13~": "f3", "[C": "f3", "S": "f4", "14~": "f4", "[D": "f4",
}  # fmt: skip

_SEQUENCE = re.compile(r"\x1b(?:\[(\[[A-E]|[0-?]{1,32}[ -/]?[@-~]|[A-Z])|O([A-DFHMP-S]))")
_UNFINISHED = re.compile(r"\x1b(?:O|\[\[|\[[0-?]{0,32}|\[[0-?]{1,32}[ -/])?")
_PASTE_START, _PASTE_END = "200~", "\x1b[201~"


class Paste(NamedTuple):
    text: str


class KeyStream:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._pending = ""
        self._escape_sent = False
        self._after_return = False
        self._paste: str | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether an Esc is held back. If nothing follows soon, call `give_up_waiting`."""
        return bool(self._pending) and self._paste is None and not self._escape_sent

    def give_up_waiting(self) -> list[str | Paste]:
        """The bytes are kept, so that a late tail is still known for what it is."""
        if not self.is_waiting:
            return []
        self._escape_sent = True
        return [ESCAPE]

    def feed(self, data: bytes) -> list[str | Paste]:
        text, at = self._pending + self._decode(data), 0
        keys: list[str | Paste] = []
        while at < len(text):
            if self._paste is not None:
                at = self._continue_paste(text, at, keys)
                if self._paste is not None:
                    break
            elif text[at] != "\x1b":
                self._character(text[at], keys)
                at += 1
            elif _UNFINISHED.fullmatch(text, at):
                break
            else:
                at = self._escaped(text, at, keys)
        self._pending = text[at:]
        return keys

    def _character(self, character: str, keys: list[str | Paste]) -> None:
        is_line_feed_of_return = character == "\n" and self._after_return
        self._after_return = character == "\r"
        if not is_line_feed_of_return and (character >= " " or character in CONTROL_KEYS):
            keys.append(CONTROL_KEYS.get(character, character))

    def _escaped(self, text: str, at: int, keys: list[str | Paste]) -> int:
        was_sent, self._escape_sent = self._escape_sent, False
        self._after_return = False
        sequence = _SEQUENCE.match(text, at)
        if sequence is None:
            keys += [] if was_sent else [ESCAPE]
            return at + 1
        body = sequence[1] or sequence[2]
        if body == _PASTE_START:
            self._paste = ""
        if was_sent:
            keys.append(NOT_ESCAPE)
        elif body in SEQUENCE_KEYS:
            keys.append(SEQUENCE_KEYS[body])
        return sequence.end()

    def _continue_paste(self, text: str, at: int, keys: list[str | Paste]) -> int:
        end = text.find(_PASTE_END, at)
        # The end marker may itself be cut in two.
        stop = end if end >= 0 else max(at, len(text) - len(_PASTE_END))
        self._paste = f"{self._paste}{text[at:stop]}"[: LINE_LENGTH + 1]
        if end < 0:
            return stop
        keys.append(Paste(self._paste))
        self._paste = None
        return end + len(_PASTE_END)
