"""Standard output and error, which may be full, closed or gone."""

import os
import sys
from contextlib import suppress

from tracker.rules.core.problems import Problem
from tracker.store.faults import cause_of


class OutputFault(Problem):
    pass


def stand_in_for_closed() -> None:
    """Or a save could be given the number of one. Each stand-in fails when it is used."""
    for name, mode, wrong_way in (
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_RDONLY),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, wrong_way), mode))


def write(content: bytes) -> None:
    try:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputFault(f"The output cannot be written: {cause_of(error)}.") from error


def warn(text: str) -> None:
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def give_up_on_unwritten() -> None:
    """Python would try again as it exits, and print a second error."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
