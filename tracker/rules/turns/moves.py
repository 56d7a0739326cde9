from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount
from tracker.rules.core.values import Ids


class Start(Move, frozen=True, tag="start"):
    surprised: Ids = ()


class End(Move, frozen=True, tag="end"):
    pass


class Next(Move, frozen=True, tag="next"):
    group: bool = False


class SetInitiative(Move, frozen=True, tag="set-initiative"):
    who: Ids
    amount: Amount | float
    is_change: bool = False


class CheckMorale(Move, frozen=True, tag="check-morale"):
    who: Ids


class HandTurn(Move, frozen=True, tag="hand-turn"):
    who: int


class Reorder(Move, frozen=True, tag="reorder"):
    who: int
    past: int


class Delay(Move, frozen=True, tag="delay"):
    who: int


class StepIn(Move, frozen=True, tag="step-in"):
    who: int
