from typing import Literal

from tracker.rules.core.moves import Move
from tracker.rules.core.notation import Amount
from tracker.rules.core.rolls import How
from tracker.rules.core.terms import Damage
from tracker.rules.core.values import Ids


class AnswerRoll(Move, frozen=True, tag="answer-roll"):
    who: Ids
    total: Amount | None = None
    natural: int | None = None
    how: How = How()
    roll: int | None = None  # In place of the oldest that it owes.


class RevealLines(Move, frozen=True, tag="reveal-lines"):
    who: int | None = None


class ApplyLines(Move, frozen=True, tag="apply-lines"):
    damage: tuple[Damage, ...] = ()


class Amend(Move, frozen=True, tag="amend"):
    who: int
    how: Literal["half", "flip", "none"]
    roll: int | None = None


class HoldLine(Move, frozen=True, tag="hold-line"):
    """Its loser pays Will."""

    who: int
    story: str = ""
    roll: int | None = None
