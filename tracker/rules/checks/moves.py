from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount


class RollCheck(Move, frozen=True, tag="roll-check"):
    who: int
    amount: Amount
    dc: Amount | None = None
    vs: int | None = None
    natural: int | None = None
    bonus: int | None = None
    under: bool = False
    reflect: bool = False
    purpose: str = ""


class Reveal(Move, frozen=True, tag="reveal"):
    check: int
    dc: Amount | None = None


class Extend(Move, frozen=True, tag="extend"):
    check: int
    who: int
    story: str = ""


class Concede(Move, frozen=True, tag="concede"):
    check: int
    who: int


class Retry(Move, frozen=True, tag="retry"):
    check: int
    amount: Amount | None = None  # None leaves it to the tracker.
    dc: Amount | None = None
    natural: int | None = None
