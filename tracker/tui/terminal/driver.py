"""Textual's link to the terminal, on the event loop and with no threads.

The stock driver reads Esc then Enter as Enter, dies on a byte that is not UTF-8, and hangs or
spins when its terminal goes away.
"""

import asyncio
import signal
from typing import ClassVar

from textual import events
from textual.driver import Driver
from textual.geometry import Size

from tracker.tui.terminal.keystream import KeyStream, Paste
from tracker.tui.terminal.tty import INPUT, Terminal

ESCAPE_WAIT = 0.01


class TerminalDriver(Driver):
    terminal: ClassVar[Terminal]

    def start_application_mode(self) -> None:
        self._keys = KeyStream()
        self._waiting: asyncio.TimerHandle | None = None
        self._loop.add_signal_handler(signal.SIGWINCH, self._send_size)
        self._send_size()
        self._loop.add_reader(INPUT, self._read)

    def _send_size(self) -> None:
        size = Size(*self.terminal.size())
        self._app.post_message(events.Resize(size, size))

    def _read(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._send(self._keys.feed(self.terminal.read()))
        if self._keys.is_waiting:
            self._waiting = self._loop.call_later(
                ESCAPE_WAIT, lambda: self._send(self._keys.give_up_waiting())
            )

    def _send(self, keys: list[str | Paste]) -> None:
        for key in keys:
            is_paste = isinstance(key, Paste)
            self._app.post_message(events.Paste(key[0]) if is_paste else events.Key(str(key), None))

    def write(self, data: str) -> None:
        self.terminal.write(data)

    def disable_input(self) -> None:
        self._loop.remove_reader(INPUT)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._loop.remove_signal_handler(signal.SIGWINCH)


def driver_for(terminal: Terminal) -> type[Driver]:
    """Textual asks for a class, not an instance."""
    return type("BoundDriver", (TerminalDriver,), {"terminal": terminal})
