from tracker.rules.core.events import Personal


class PoolChanged(Personal, frozen=True, tag="pool-changed"):
    pool: str
    cause: str  # use, grant, drain, rest, return, natural or resolve
    change: int
    now: int
    size: int
    text: str = ""


class PoolMissing(Personal, frozen=True, tag="pool-missing"):
    pool: str


class PoolSet(Personal, frozen=True, tag="pool-set"):
    pool: str
    size: int
    refill: str


class Recharged(Personal, frozen=True, tag="recharged"):
    pool: str
    is_back: bool
    face: int | None = None
    shown: bool = True  # The table has seen the action used.
