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
_LEAVE = "\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"
INPUT, OUTPUT = 0, 1


_ENDING_SIGNALS = (
    signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT,
    signal.SIGUSR1, signal.SIGUSR2, signal.SIGALRM, signal.SIGXCPU,
)  # fmt: skip


def _wipe(rows: int) -> str:
    """Not every terminal has an alternate screen to take the secrets away. It goes row by row,
    since GNU screen and others keep a screen that is cleared at once in their scrollback."""
    return "\x1b[0m\x1b[H" + "\x1b[2K\x1b[B" * rows + "\x1b[H"


class Terminal:
    def __init__(self, clean_up: Callable[[], None]) -> None:
        self._clean_up = clean_up
        self._is_taken = False

    def __enter__(self) -> Self:
        self._modes = termios.tcgetattr(INPUT)
        for number in _ENDING_SIGNALS:
            signal.signal(number, lambda number, _: self.abandon(128 + number))
        self.take()
        return self

    def __exit__(self, *_: object) -> None:
        self._give_back()

    def take(self) -> None:
        try:
            tty.setcbreak(INPUT, termios.TCSANOW)  # The default drops the keys typed so far.
            self._is_taken = True
            modes = termios.tcgetattr(INPUT)
            modes[tty.IFLAG] &= ~(termios.IXON | termios.ICRNL | termios.INLCR | termios.IGNCR)
            modes[tty.LFLAG] &= ~(termios.ISIG | termios.IEXTEN)
            termios.tcsetattr(INPUT, termios.TCSANOW, modes)
        except termios.error:
            self.abandon()
        self.write(_ENTER)

    def suspend(self, whole_job: bool) -> None:
        """Returns when the shell lets the program go on. Ctrl+Z stops the whole job, so that a
        script that started the tracker does not keep the shell waiting."""
        self._give_back()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)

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
            self._give_back()
            os.set_blocking(OUTPUT, True)
        self._clean_up()
        os._exit(status)

    def _give_back(self) -> None:
        if not self._is_taken:
            return
        with suppress(OSError, termios.error):
            termios.tcflush(INPUT, termios.TCIFLUSH)  # Keys meant for the game are not the shell's.
            termios.tcsetattr(INPUT, termios.TCSANOW, self._modes)
            rows = os.get_terminal_size(OUTPUT).lines or 24
            os.write(OUTPUT, (_wipe(rows) + _LEAVE).encode())
        self._is_taken = False
