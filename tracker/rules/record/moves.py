from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount


class RollDice(Move, frozen=True, tag="roll-dice"):
    amount: Amount
    label: str = ""
    secret: bool = False


class Note(Move, frozen=True, tag="note"):
    text: str


class ChangeSetting(Move, frozen=True, tag="change-setting"):
    name: str
    value: str
