from tracker.rules.core.moves import Move
from tracker.rules.core.terms import Terms
from tracker.rules.core.values import Ids


class PutEffect(Move, frozen=True, tag="put-effect"):
    who: Ids
    terms: Terms


class ClearEffect(Move, frozen=True, tag="clear-effect"):
    who: Ids
    name: str


class LetGo(Move, frozen=True, tag="let-go"):
    """Of concentration."""

    who: Ids
