"""Timing programs from outside, in milliseconds."""

import statistics
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from support.terminal import PROGRAM, Terminal, environment

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
QUIET = 0.025  # Longer than a frame, so that no key waits for the one before it.


def since(start):
    return (time.perf_counter() - start) * 1000


def median(values):
    return statistics.median(values)


def p99(values):
    return statistics.quantiles(values, n=100, method="inclusive")[98]


def until(terminal, marker):
    seen = b""
    while marker not in seen:
        data = terminal.read(20)
        assert data, f"{marker} never came after {seen[-500:]}"
        seen += data


def launch(command, home, *markers, keys=""):
    """When each marker arrives, with the keys typed at once."""
    start, times = time.perf_counter(), []
    with closing(Terminal(command, environment(home))) as terminal:
        terminal.send(keys)
        for marker in markers:
            until(terminal, marker)
            times.append(since(start))
    return times


def started(command, home, size=(80, 24), **env):
    terminal = Terminal(command, environment(home, **env), size)
    time.sleep(1.5)
    terminal.settle()
    return closing(terminal)


def press(terminal, keys):
    """From the key to the last byte of its answer, and how many bytes that was."""
    start, took, size = time.perf_counter(), None, 0
    terminal.send(keys)
    while data := terminal.read(QUIET if size else 5):
        took, size = since(start), size + len(data)
    assert size, f"{keys!r} changed nothing"
    return took, size


def process(home, *arguments):
    start = time.perf_counter()
    subprocess.run(
        [PROGRAM, *arguments], env=environment(home), stdout=subprocess.DEVNULL, check=True
    )
    return since(start)


def megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def idle(terminal, seconds):
    """Bytes sent, and the per cent of a core."""

    def nanoseconds():
        threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    before = nanoseconds()
    time.sleep(seconds)
    return len(terminal.read(0)), (nanoseconds() - before) / seconds / 1e7


def ms(values):
    return f"{median(values):.1f} ms, p99 {p99(values):.1f}"


def ratio(values, base, of):
    return f"{median(values) / median(base):.2f} x {of}"


def in_turn(terminals, script):
    """Times and sizes, by name and then terminal. Taking turns evens out the machine's moods."""
    times, sizes = (defaultdict(lambda: defaultdict(list)) for _ in range(2))
    for name, keys in script:
        for label, terminal in terminals.items():
            if label == "peer":
                press(terminal, "next")
            took, size = press(terminal, "\r" if label == "peer" else keys)
            times[name][label].append(took)
            sizes[name][label].append(size)
    times.pop(None, None)
    return times, sizes
