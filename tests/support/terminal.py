"""A program in a real pty, with pyte as the terminal."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

# CI points this at copies installed outside the checkout.
PROGRAM = os.environ.get("TRACKER_PROGRAM") or str(Path(sys.executable).with_name("tracker"))
PATIENCE = 20


def environment(home, **changes):
    """A user with nothing set up."""
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "TMPDIR": str(home),
        "TERM": "xterm-256color",
        "LANG": "C.UTF-8",
        "TRACKER_SAVES": str(home / "saves"),
    } | changes


class Screen(pyte.Screen):
    """pyte knows no faint text, so it is kept as blinking, which the tracker never uses."""

    def select_graphic_rendition(self, *codes, **options):
        codes, kept = list(codes), []
        while codes:
            length = (3 if codes[1] == 5 else 5) if codes[0] in (38, 48) else 1
            kept += {2: [5], 22: [22, 25]}.get(codes[0], codes[:length])
            del codes[:length]
        super().select_graphic_rendition(*kept, **options)


class Terminal:
    def __init__(self, command, env, size=(80, 24), controlling=True):
        self.master, self.slave = os.openpty()
        self.screen = Screen(*size)
        self.received = b""
        self._stream = pyte.ByteStream(self.screen)
        self.resize(*size)
        self.modes_at_start = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=env,
            cwd=env["HOME"],
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def send(self, keys):
        """In one write, as after a stalled link."""
        data = keys if isinstance(keys, bytes) else keys.encode()
        while data:
            data = data[os.write(self.master, data) :]

    def type_slowly(self, keys):
        for key in keys:
            self.send(key)
            self.settle(0.06)

    def read(self, seconds):
        """Bytes that have arrived, without drawing them."""
        ready = select.select([self.master], [], [], seconds)[0]
        return os.read(self.master, 65_536) if ready else b""

    def draw(self, data):
        self.received += data
        self._stream.feed(data)

    def settle(self, quiet=0.15):
        while data := self.read(quiet):
            self.draw(data)
        return self.text

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain for {what}:\n{self.text}"
            self.draw(self.read(0.02))
        return self.text

    def wait_for(self, text):
        return self.wait_until(lambda: text in self.text, repr(text))

    def wait_until_live(self):
        """The early board has no styles, so the first of them comes from the app."""
        self.wait_until(lambda: b"\x1b[0m" in self.received, "the app")
        return self.settle()

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None, "the exit")
        self.settle(0.02)
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.slave)
        if self.master is not None:
            self.hang_up()
