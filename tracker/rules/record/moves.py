from tracker.rules.core.dice import Amount
from tracker.rules.core.moves import Move


class RollDice(Move, frozen=True, tag="roll-dice"):
    amount: Amount


class Note(Move, frozen=True, tag="note"):
    text: str


class ChangeSetting(Move, frozen=True, tag="change-setting"):
    name: str
    value: str
