"""One thing in the waiting area: a check, a struggle, an owed roll or a waiting line."""

from enum import IntEnum
from typing import NamedTuple

from tracker.view.text import Line, Span

NO_STATUS: Span = ("", "plain")


class Urgency(IntEnum):
    ANSWER = 0  # It has been rolled, and waits for the GM's word.
    ROLL_NOW = 1
    OVERDUE = 2
    THIS_ROUND = 3
    NEXT_ROUND = 4


class Call(NamedTuple):
    """A roll that is due, for the large letters."""

    who: int
    name: str
    number: str


class Item(NamedTuple):
    urgency: Urgency
    heads: tuple[Line, ...]  # Ways to say it in one line. The first that fits is used.
    status: Span = NO_STATUS
    details: tuple[tuple[int, Line], ...] = ()  # Each with its rank: 1 is the last to be dropped.
    number: str = ""  # What the GM calls it by.
    call: Call | None = None


def roll_now(key: str) -> Span:
    return (f" ROLL NOW ({key}) " if key else " ROLL NOW ", "due")
