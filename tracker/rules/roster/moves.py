from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount
from tracker.rules.core.state import Template
from tracker.rules.core.values import Fields, Ids


class Add(Move, frozen=True, tag="add"):
    templates: tuple[Template, ...]
    names: tuple[str, ...] = ()  # One a creature, where they are not to be numbered afresh.


class Edit(Move, frozen=True, tag="edit"):
    who: Ids
    fields: Fields
    changes: dict[str, Amount] = {}  # By how much each goes up or down.


class Remove(Move, frozen=True, tag="remove"):
    who: Ids


class Learn(Move, frozen=True, tag="learn"):
    who: int
    fields: Fields
