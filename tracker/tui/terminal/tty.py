"""Takes over a POSIX terminal before Textual is imported, and gives it back whatever happens."""

import os
import signal
import termios
import tty
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, Self

# The alternate screen, no cursor, no wrapping, bracketed paste; then all of it in reverse.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
_LEAVE = "\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
INPUT, OUTPUT = 0, 1


class Terminal:
    def __init__(self, clean_up: Callable[[], None]) -> None:
        self._clean_up = clean_up

    def __enter__(self) -> Self:
        self._modes = termios.tcgetattr(INPUT)
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            signal.signal(number, lambda number, _: self.abandon(128 + number))
        tty.setcbreak(INPUT, termios.TCSANOW)  # Not the default, which drops keys typed so far.
        modes = termios.tcgetattr(INPUT)
        modes[tty.IFLAG] &= ~(termios.IXON | termios.ICRNL | termios.INLCR | termios.IGNCR)
        modes[tty.LFLAG] &= ~(termios.ISIG | termios.IEXTEN)
        termios.tcsetattr(INPUT, termios.TCSANOW, modes)
        self.write(_ENTER)
        return self

    def __exit__(self, *_: object) -> None:
        self._restore()

    def size(self) -> tuple[int, int]:
        try:
            columns, rows = os.get_terminal_size(OUTPUT)
        except OSError:
            self.abandon()
        return columns or 80, rows or 24

    def read(self) -> bytes:
        try:
            return os.read(INPUT, 65_536) or self.abandon()
        except OSError:
            self.abandon()

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        try:
            while data:
                data = data[os.write(OUTPUT, data) :]
        except OSError:
            self.abandon()

    def abandon(self, status: int = 128 + signal.SIGHUP) -> NoReturn:
        """Exit at once. That is safe at any moment, since a save is atomic."""
        with suppress(OSError):
            os.set_blocking(OUTPUT, False)  # A stalled link must not hold the exit up.
            self._restore()
            os.set_blocking(OUTPUT, True)
        self._clean_up()
        os._exit(status)

    def _restore(self) -> None:
        with suppress(OSError, termios.error):
            termios.tcflush(INPUT, termios.TCIFLUSH)  # Keys meant for the game are not the shell's.
            termios.tcsetattr(INPUT, termios.TCSANOW, self._modes)
            os.write(OUTPUT, _LEAVE.encode())
