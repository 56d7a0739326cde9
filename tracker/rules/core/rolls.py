"""Rolls that are owed, and those that wait as lines until they are applied."""

from typing import Literal

from tracker.rules.core.terms import Damage, SavingThrow, Terms
from tracker.rules.core.values import Value

RollKind = Literal["attack", "save", "death", "concentration"]
Verdict = Literal["hit", "miss", "crit", "saved", "failed"]
# `held` is carried by a struggle, and `decided` is about to fall as that ends.
RollStage = Literal["owed", "open", "shown", "held", "decided"]
Noticed = Literal["resisted", "ignored", "worse", "immune"]  # The last is of a condition.


HARMFUL = ("hit", "crit", "failed")


class How(Value, frozen=True):
    """The GM's word on a roll."""

    edge: Literal["", "adv", "dis", "flat"] = ""
    near: bool | None = None
    mod: int = 0


class Stakes(Value, frozen=True):
    """What falls on a hit or a failed save."""

    damage: tuple[Damage, ...] = ()
    rolled: tuple[Damage, ...] | None = None  # The same, as numbers.
    critical: tuple[Damage, ...] | None = None
    is_called: bool = False  # The table rolls the damage, and has yet to call it out.
    half: bool = False  # Half falls on a miss or a save.
    effect: Terms | None = None
    ignores_immunity: bool = False
    then: SavingThrow | None = None
    ends: str = ""  # The effect that a save ends, and whose concentration it hangs on.
    ends_conc: int | None = None


class Roll(Value, frozen=True):
    id: int
    kind: RollKind
    who: int  # The roller.
    other: int | None = None  # An attack's target, or whoever caused the save.
    stage: RollStage = "owed"
    volley: int = 0  # The rolls of one command.
    action: str = ""
    partial: bool = False
    vs: str = ""  # The kind of save, or a defence other than AC.
    dc: int | None = None
    secret_dc: bool = False
    secret_cause: bool = False
    bonus: int | None = None  # An attack's.
    ranged: bool = False
    near: bool = False
    each: bool = False  # It shares one damage roll with others.
    how: How = How()
    stakes: Stakes = Stakes()

    total: int | None = None
    natural: int | None = None
    applied: tuple[str, ...] = ()  # Such as "adv: prone".
    applied_in_secret: tuple[str, ...] = ()
    always_crits: bool = False
    raised_wil: int = 0
    ruled: bool | None = None  # Success or failure, whatever the total.
    halvings: int = 0

    # As last judged. A line with no verdict is spare: earlier ones drop its target.
    verdict: Verdict | None = None
    dealt: int | None = None
    noticed: tuple[Noticed, ...] = ()
    hp_after: int | None = None
    is_logged: bool = False

    @property
    def is_line(self) -> bool:
        return self.stage in ("open", "shown")

    @property
    def is_spare(self) -> bool:
        return self.is_line and self.verdict is None

    @property
    def victim(self) -> int:
        """On whom the stakes fall."""
        return self.other if self.kind == "attack" and self.other else self.who

    @property
    def cause(self) -> int | None:
        """From whom they come."""
        return self.who if self.kind == "attack" else self.other

    @property
    def loser(self) -> int | None:
        return self.who if self.verdict in ("miss", "failed") else self.other

    @property
    def hurts(self) -> bool:
        return self.verdict in HARMFUL or (self.verdict is not None and self.stakes.half)

    @property
    def needs_damage(self) -> bool:
        return self.stakes.is_called and self.hurts
