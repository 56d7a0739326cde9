"""The names of keys. The board needs them before any byte is read."""

ESCAPE = "escape"
NOT_ESCAPE = "not-escape"  # The last Esc turned out to be the start of a longer key.
SUSPEND_KEY = "ctrl+z"

CONTROL_KEYS = {
    "\r": "enter", "\n": "enter", "\t": "tab", "\x7f": "backspace", "\x08": "backspace",
    "\x01": "ctrl+a", "\x03": "ctrl+c", "\x04": "ctrl+d", "\x05": "ctrl+e", "\x0b": "ctrl+k",
    "\x0c": "ctrl+l", "\x15": "ctrl+u", "\x17": "ctrl+w",
}  # fmt: skip
SEQUENCE_KEYS = {
    "A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "Z": "shift+tab",
    "1~": "home", "7~": "home", "4~": "end", "8~": "end", "3~": "delete",
    "5~": "pageup", "6~": "pagedown", "P": "f1", "11~": "f1", "[A": "f1", "Q": "f2", "12~": "f2",
    "[B": "f2", "R": "f3", "13~": "f3", "[C": "f3", "S": "f4", "14~": "f4", "[D": "f4",
}  # fmt: skip
WORD_LEFT, WORD_RIGHT = "word-left", "word-right"
