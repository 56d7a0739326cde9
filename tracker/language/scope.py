"""What a line is read against."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.audience.board import Board
from tracker.rules.core.state import Library
from tracker.rules.core.values import Ids, Value


class Picked(Value, frozen=True):
    """What a key chose. It stands for the command's first WHO, whatever moves on the board."""

    creatures: Ids = ()
    halved: Ids = ()
    waiting: int | None = None  # A check or a roll: no two ids are the same.
    targets: Ids = ()  # Of an attack.


NOTHING_PICKED = Picked()


class Scope(NamedTuple):
    """`truth` and `library` answer only for names typed in full.

    A line that is still being typed gets no more through them than its viewer may see.
    """

    board: Board
    truth: Callable[[], Board]
    library: Callable[[], Library]
    picked: Picked = NOTHING_PICKED
