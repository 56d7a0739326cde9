from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount
from tracker.rules.core.terms import Until
from tracker.rules.core.values import Ids


class PutEffect(Move, frozen=True, tag="put-effect"):
    who: Ids
    name: str
    until: Until = "removed"
    rounds: Amount = 0
    anchor: int | None = None
    secret: bool = False


class ClearEffect(Move, frozen=True, tag="clear-effect"):
    who: Ids
    name: str
