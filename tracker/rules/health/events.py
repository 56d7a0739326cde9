from tracker.rules.core.events import Actor, Personal
from tracker.rules.core.rolls import Noticed
from tracker.rules.core.state import Health


class Damaged(Personal, frozen=True, tag="damaged"):
    amount: int
    health: Health | None = None
    hp: int | None = None
    absorbed: int = 0
    noticed: tuple[Noticed, ...] = ()
    by: Actor | None = None
    cause: str = ""
    by_rule: bool = False  # The GM did not type it for this creature.


class Regenerated(Personal, frozen=True, tag="regenerated"):
    amount: int | None = None
    health: Health | None = None
    hp: int | None = None
    shows: bool = True  # Its word of health changed.


class Tallied(Personal, frozen=True, tag="tallied"):
    """Its death saves."""

    successes: int
    failures: int


class Healed(Personal, frozen=True, tag="healed"):
    amount: int | None = None
    health: Health | None = None
    hp: int | None = None


class Stabilised(Personal, frozen=True, tag="stabilised"):
    pass


class GainedTempHp(Personal, frozen=True, tag="gained-temp-hp"):
    temp_hp: int


class Died(Personal, frozen=True, tag="died"):
    pass
