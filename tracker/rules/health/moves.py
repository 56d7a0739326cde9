from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount
from tracker.rules.core.terms import Damage
from tracker.rules.core.values import Ids


class DealDamage(Move, frozen=True, tag="deal-damage"):
    who: Ids
    damage: tuple[Damage, ...]
    halved: Ids = ()
    critical: bool = False  # It matters only to the dying.


class Heal(Move, frozen=True, tag="heal"):
    who: Ids
    amount: Amount | None = None  # None heals in full.


class Stabilise(Move, frozen=True, tag="stabilise"):
    who: int


class GiveTempHp(Move, frozen=True, tag="give-temp-hp"):
    who: Ids
    amount: Amount
