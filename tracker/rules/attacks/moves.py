from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount
from tracker.rules.core.rolls import How
from tracker.rules.core.terms import Action, Damage, SavingThrow
from tracker.rules.core.values import Ids


class MakeAttack(Move, frozen=True, tag="make-attack"):
    who: Ids
    targets: Ids
    action: str = ""  # The start of a name, or `melee`, `ranged`, `special` or `legendary`.
    total: Amount | None = None
    damage: tuple[Damage, ...] = ()
    natural: int | None = None
    critical: bool = False
    vs: str | None = None
    each: bool = False
    miss_half: bool = False
    how: How = How()
    as_group: bool = False  # Those of them that cannot attack are left out, and not refused.


class ForceSave(Move, frozen=True, tag="force-save"):
    who: Ids
    throw: SavingThrow
    by: int | None = None
    how: How = How()


class SetAction(Move, frozen=True, tag="set-action"):
    who: Ids
    name: str
    action: Action | None = None
    times: int | None = None
