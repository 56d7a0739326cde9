from tracker.rules.core.events import Personal
from tracker.rules.core.state import Health


class Damaged(Personal, frozen=True, tag="damaged"):
    amount: int
    health: Health | None = None
    hp: int | None = None
    absorbed: int = 0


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
