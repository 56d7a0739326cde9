"""Bytes from a terminal to keys, however a bad link has cut them up.

A key is one printable character, or a name such as "enter". Only timing tells the Esc key from
the start of a sequence, so the driver reports two kinds of silence: a short one by
`give_up_waiting`, and a long one by `time_out`.
"""

import codecs
import re
from typing import NamedTuple

from tracker.rules.core.limits import UNPRINTABLE
from tracker.tui.terminal.keys import (
    CONTROL_KEYS,
    ESCAPE,
    NOT_ESCAPE,
    SEQUENCE_KEYS,
    SUSPEND_KEY,
    WORD_LEFT,
    WORD_RIGHT,
)

PASTE_LENGTH = 256 * 1024

_KEYPAD = dict(zip("pqrstuvwxyjklmnoX ", "0123456789*+,-./= ", strict=True))
_KEYS_AFTER_ESCAPE = {
    **{start + end: key for start in "[O" for end, key in SEQUENCE_KEYS.items()},
    **{f"O{end}": key for end, key in (_KEYPAD | {"M": "enter", "I": "tab"}).items()},
    "[1;5D": WORD_LEFT,
    "[1;3D": WORD_LEFT,
    "[1;5C": WORD_RIGHT,
    "[1;3C": WORD_RIGHT,
    "\t": "shift+tab",  # The Linux console's.
}

_TEXT = r"[^\x00-\x1f]*"
_SEQUENCE = re.compile(
    rf"""\x1b(?: \[M[^\x00-\x1f]{{3}}          # A mouse report, in the oldest form.
               | \[\[[A-E]                     # The Linux console's function keys.
               | \[(?![M\[])[ -?]*[@-~]        # CSI
               | O(?:[0-9;]*[@-~]|\ )          # SS3
               | [\]P^_]{_TEXT}(?:\x07|\x1b\\) # OSC, DCS, PM and APC
               | \t )""",
    re.VERBOSE,
)
_SEQUENCE_START = re.compile(
    rf"\x1b(?:\[M[^\x00-\x1f]{{0,2}}|\[\[|\[[ -?]*|O[0-9;]*|[\]P^_]{_TEXT}(?:\x1b\Z)?)?"
)
_COULD_BE_TYPED = re.compile(r"\x1b(?:.|O[0-9;]*)?")
_LONGEST_KEPT = 64  # Of an unfinished sequence. No key's is as long.
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_BAD_BYTE = "\ufffd"
_MORE_THAN_TYPED = 32  # Characters in one read.


class Paste(NamedTuple):
    text: str


class AltKey(NamedTuple):
    """Alt with a key sends the same bytes as Esc and then that key."""

    in_a_prompt: str
    after_escape: str


ALT_KEYS = {
    b"\x1bb": AltKey(WORD_LEFT, "b"),
    b"\x1bf": AltKey(WORD_RIGHT, "f"),
    b"\x1b\x7f": AltKey("ctrl+w", "backspace"),
    b"\x1b\x08": AltKey("ctrl+w", "backspace"),
}

Keys = list[str | Paste]


class KeyStream:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._pending = ""
        self._escape_sent = False
        self._escape_came_alone = False
        self._after_return = False
        self._paste: str | None = None
        self._paste_timed_out = False

    @property
    def is_idle(self) -> bool:
        return not self._pending and self._paste is None

    @property
    def is_pasting(self) -> bool:
        return self._paste is not None

    def feed(self, data: bytes) -> Keys:
        text, at = self._pending + self._decode(data), 0
        if self._paste_timed_out:
            self._resume_paste(text)
        keys: Keys = []
        while at < len(text):
            if self._paste is not None:
                at = self._continue_paste(text, at, keys)
                if self._paste is not None:
                    break
            elif text[at] != "\x1b":
                self._character(text[at], keys)
                at += 1
            elif _SEQUENCE_START.fullmatch(text, at):
                break
            else:
                at = self._escaped(text, at, keys)
        rest = text[at:]
        self._pending = rest if len(rest) <= _LONGEST_KEPT else rest[:_LONGEST_KEPT] + rest[-1]
        return keys

    def give_up_waiting(self) -> Keys:
        """An Esc acts now, but is kept, so that a late tail is still known for what it is."""
        if self._paste is not None or not _COULD_BE_TYPED.fullmatch(self._pending):
            return []
        if not self._escape_sent:
            self._escape_sent, self._escape_came_alone = True, self._pending == "\x1b"
            return [ESCAPE]
        # Esc, silence, O, silence: a link does not cut so finely, but a hand does.
        was_typed = self._escape_came_alone and self._pending[1:2] not in ("", "[")
        return self.break_off() if was_typed else []

    def time_out(self) -> Keys:
        """What has not ended by now never will, and must not swallow the next keys."""
        if self._paste is not None:
            pasted = self._paste + self._pending.partition("\x1b")[0]
            self._paste, self._pending, self._paste_timed_out = None, "", True
            return [Paste(pasted[: PASTE_LENGTH + 1])]
        return self.break_off() if len(self._pending) > 1 else []

    def break_off(self) -> Keys:
        """Ends the sequence under way. Its bytes are keys only if they could have been typed."""
        text, self._pending = self._pending, ""
        keys: Keys = []
        if text:
            for character in text[self._escaped(text, 0, keys) :]:
                self._character(character, keys)
        return keys

    def _character(self, character: str, keys: Keys) -> None:
        is_line_feed_of_return = character == "\n" and self._after_return
        self._after_return = character == "\r"
        if character == "\x1a":
            keys.append(SUSPEND_KEY)
        elif character in CONTROL_KEYS and not is_line_feed_of_return:
            keys.append(CONTROL_KEYS[character])
        elif character != _BAD_BYTE and not UNPRINTABLE.match(character):
            keys.append(character)

    def _escaped(self, text: str, at: int, keys: Keys) -> int:
        """Takes what begins with the Esc at `at`, and returns where that ends."""
        was_sent, self._escape_sent = self._escape_sent, False
        self._after_return = False
        found = _SEQUENCE.match(text, at) or _SEQUENCE_START.match(text, at)
        assert found
        is_whole = found.re is _SEQUENCE and not (was_sent and found[0] == "\x1b\t")
        if not is_whole and _COULD_BE_TYPED.fullmatch(found[0]):
            if not was_sent:
                keys.append(ESCAPE)
            return at + 1
        if was_sent:
            keys.append(NOT_ESCAPE)
        if found[0] == _PASTE_START:
            self._paste = ""
        elif is_whole and (key := _KEYS_AFTER_ESCAPE.get(found[0][1:])):
            keys.append(key)
        return found.end()

    def _resume_paste(self, text: str) -> None:
        """The link may only have stalled, and the rest of a paste must not act as keys."""
        self._paste_timed_out = False
        if _PASTE_START not in text and (_PASTE_END in text or len(text) > _MORE_THAN_TYPED):
            self._paste = ""

    def _continue_paste(self, text: str, at: int, keys: Keys) -> int:
        end = text.find(_PASTE_END, at)
        if end < 0 and (quit_at := text.find("\x03", at)) >= 0:
            self._paste = None
            keys.append(CONTROL_KEYS[text[quit_at]])
            return len(text)
        # The end marker may itself be cut in two.
        stop = end if end >= 0 else max(at, len(text) - len(_PASTE_END))
        # One character past the limit is kept, so that the paste is refused rather than cut.
        self._paste = f"{self._paste}{text[at:stop].replace(_BAD_BYTE, '')}"[: PASTE_LENGTH + 1]
        if end < 0:
            return stop
        keys.append(Paste(self._paste))
        self._paste = None
        return end + len(_PASTE_END)
