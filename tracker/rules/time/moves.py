from tracker.rules.core.moves import Move
from tracker.rules.core.terms import Duration
from tracker.rules.core.values import Ids


class Rest(Move, frozen=True, tag="rest"):
    who: Ids
    long: bool
    points: int | None = None


class PassDays(Move, frozen=True, tag="pass-days"):
    days: int
    sleepers: Ids = ()
    points: int | None = None  # Will a night, when the nights are poor.


class Wait(Move, frozen=True, tag="wait"):
    duration: Duration
