"""Textual's link to the terminal, on the event loop and with no threads.

The stock driver reads Esc then Enter as Enter, dies on a byte that is not UTF-8, and hangs or
spins when its terminal goes away.
"""

import asyncio
import signal
from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.driver import Driver
from textual.geometry import Size

from tracker.tui.config import REDRAW_KEY
from tracker.tui.terminal.app import AltPressed
from tracker.tui.terminal.keys import SUSPEND_KEY
from tracker.tui.terminal.keystream import ALT_KEYS, Keys, KeyStream, Paste
from tracker.tui.terminal.tty import INPUT, Terminal

SHORT_SILENCE = 0.01
LONG_SILENCE = 1.0


class TerminalDriver(Driver):
    terminal: ClassVar[Terminal]

    def start_application_mode(self) -> None:
        self._keys = KeyStream()
        self._timers: list[asyncio.TimerHandle] = []
        self._signals = {
            signal.SIGWINCH: self._send_size,
            signal.SIGTSTP: self._suspend,
            signal.SIGCONT: self._come_back,
        }
        for number, handler in self._signals.items():
            self._loop.add_signal_handler(number, handler)
        self._send_size()
        self._loop.add_reader(INPUT, self._read)

    def _send_size(self) -> None:
        size = Size(*self.terminal.size())
        self._app.post_message(events.Resize(size, size))

    def _suspend(self, whole_job: bool = False) -> None:
        self.terminal.suspend(whole_job)
        self._come_back()  # With no shell to go back to, it never stopped and gets no SIGCONT.

    def _come_back(self) -> None:
        """Meanwhile a shell has had the terminal, and the window may have changed its size."""
        self.terminal.take()
        self._send_size()
        self._send([REDRAW_KEY])

    def _read(self) -> None:
        for timer in self._timers:
            timer.cancel()
        data = self.terminal.read()
        if data in ALT_KEYS and not self._keys.is_pasting:
            self._send(self._keys.break_off())
            self._app.post_message(AltPressed(ALT_KEYS[data]))
            return
        self._send(self._keys.feed(data))
        if not self._keys.is_idle:
            self._timers = [
                self._loop.call_later(SHORT_SILENCE, self._after, self._keys.give_up_waiting),
                self._loop.call_later(LONG_SILENCE, self._after, self._keys.time_out),
            ]

    def _after(self, silence: Callable[[], Keys]) -> None:
        self._send(silence())

    def _send(self, keys: Keys) -> None:
        for key in keys:
            if isinstance(key, Paste):
                self._app.post_message(events.Paste(key.text))
            elif key == SUSPEND_KEY:
                self._app.call_later(self._suspend, True)  # After the keys before it.
            else:
                self._app.post_message(events.Key(key, None))

    def write(self, data: str) -> None:
        self.terminal.write(data)

    def disable_input(self) -> None:
        self._loop.remove_reader(INPUT)

    def stop_application_mode(self) -> None:
        self.disable_input()
        for number in self._signals:
            self._loop.remove_signal_handler(number)


def driver_for(terminal: Terminal) -> type[Driver]:
    """Textual asks for a class, not an instance."""
    return type("BoundDriver", (TerminalDriver,), {"terminal": terminal})
