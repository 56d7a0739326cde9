from tracker.rules.core.events import Event, Personal


class FightBegan(Event, frozen=True, tag="fight-began"):
    pass


class FightEnded(Event, frozen=True, tag="fight-ended"):
    rounds: int


class RoundBegan(Event, frozen=True, tag="round-began"):
    round: int | None = None


class Counted(Personal, frozen=True, tag="counted"):
    count: int | float


class TurnBegan(Personal, frozen=True, tag="turn-began"):
    pass


class Reordered(Personal, frozen=True, tag="reordered"):
    up: bool


class Delayed(Personal, frozen=True, tag="delayed"):
    pass


class SteppedIn(Personal, frozen=True, tag="stepped-in"):
    pass


class Surprised(Personal, frozen=True, tag="surprised"):
    pass


class CountsAwaited(Event, frozen=True, tag="counts-awaited"):
    pass


class MoraleChecked(Personal, frozen=True, tag="morale-checked"):
    holds: bool
    total: int | None = None


class XpEarned(Event, frozen=True, tag="xp-earned"):
    xp: int
    pcs: int
