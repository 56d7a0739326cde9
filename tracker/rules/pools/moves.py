from tracker.rules.core.moves import Move
from tracker.rules.core.values import Ids


class Adjust(Move, frozen=True, tag="adjust"):
    """A grant, or with negative points a drain."""

    who: Ids
    pool: str
    points: int
    reason: str = ""


class SetPool(Move, frozen=True, tag="set-pool"):
    who: Ids
    name: str
    size: int
    refill: str | None = None
    is_change: bool = False
