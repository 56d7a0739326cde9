from typing import Literal

from tracker.rules.core.events import Actor, Event, Personal
from tracker.rules.core.rolls import Noticed, RollKind, RollStage, Verdict


class Rolled(Personal, frozen=True, tag="rolled"):
    """A roll as it stands: owed, open or judged. The board shows waiting rolls in this form too."""

    id: int
    kind: RollKind
    stage: RollStage
    other: Actor | None = None
    action: str = ""
    partial: bool = False
    vs: str = ""
    dc: int | None = None  # The number to reach.
    total: int | None = None
    natural: int | None = None
    verdict: Verdict | None = None
    dealt: int | None = None
    noticed: tuple[Noticed, ...] = ()
    hp_after: int | None = None
    effect: str = ""  # Which falls if the victim loses.
    ends_effect: bool = False  # `action` is the effect that a save ends.
    needs_damage: bool = False
    applied: tuple[str, ...] = ()
    again: bool = False  # It was judged otherwise before.
    is_ruled: bool = False  # No roll decided it.
    types: tuple[str, ...] = ()  # Of the damage.
    # For the audience, which clears them.
    is_aimed: bool = False  # The GM named its victim alone.
    applied_in_secret: tuple[str, ...] = ()
    secret_dc: bool = False
    secret_cause: bool = False
    secret_effect: bool = False

    @property
    def victim(self) -> Actor:
        return self.other if self.kind == "attack" and self.other else self.who

    @property
    def loser(self) -> Actor | None:
        if self.verdict is None:
            return None
        return self.who if self.verdict in ("miss", "failed") else self.other


class LinesApplied(Event, frozen=True, tag="lines-applied"):
    pass


class Amended(Personal, frozen=True, tag="amended"):
    how: Literal["half", "flip", "none", "resistance"]
    kind: RollKind
    secret: bool = False
