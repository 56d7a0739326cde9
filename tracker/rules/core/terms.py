"""Damage, saves and effects as they are written down, before anything is rolled."""

from typing import Literal

from tracker.rules.core.notation import Amount
from tracker.rules.core.values import Value

Until = Literal["removed", "rounds", "start", "end", "save"]
Unit = Literal["round", "second", "minute", "turn", "hour", "day", "week"]
Edge = Literal["", "adv", "dis"]
# In an action, `self` is its user. `turn` is whoever's turn it is as the command is given.
Whom = int | Literal["self", "target", "turn"]


class Damage(Value, frozen=True):
    amount: Amount
    type: str = ""  # In lower case.
    magic: bool = False


class Duration(Value, frozen=True):
    amount: Amount
    unit: Unit = "round"


class Save(Value, frozen=True):
    """With no kind it is a bare `save`. With no DC, the roller has a number to reach."""

    kind: str = ""
    dc: int | None = None
    secret: bool = False  # The DC comes from a foe's block.


class Ongoing(Value, frozen=True):
    damage: tuple[Damage, ...]
    half: Save | None = None
    at_end: bool = False


class Modifiers(Value, frozen=True):
    """Plus is better for the bearer, but for `against`, which adds to attacks on it."""

    ac: int = 0
    hit: Amount = 0
    saves: Amount = 0
    against: Amount = 0
    hit_edge: Edge = ""
    saves_edge: Edge = ""
    against_edge: Edge = ""
    resist: str = ""  # As in the fields of these names.
    immune: str = ""
    weak: str = ""


NO_MODIFIERS = Modifiers()


class Terms(Value, frozen=True):
    """What `effect` takes after WHO."""

    name: str
    until: Until = "removed"
    lasting: Duration | None = None  # With `rounds`.
    anchor: Whom | None = None  # With `start` or `end`.
    level: int = 0
    save: Save | None = None  # Ends it. With no other end, `until` is `save`.
    conc: Whom | None = None
    ongoing: Ongoing | None = None
    modifiers: Modifiers = NO_MODIFIERS
    secret: bool = False


class Attack(Value, frozen=True):
    bonus: int | None = None
    damage: tuple[Damage, ...] = ()
    vs: str = ""  # A defence other than AC.
    ranged: bool = False
    thrown: bool = False  # A melee attack that can be made at range too.
    reach: int = 5
    each: bool = False
    miss_half: bool = False
    effect: Terms | None = None


class SavingThrow(Value, frozen=True):
    save: Save
    damage: tuple[Damage, ...] = ()
    negates: bool = False
    effect: Terms | None = None


class Action(Value, frozen=True):
    """An attack, a saving throw, or an attack whose hit forces one."""

    name: str
    attack: Attack | None = None
    throw: SavingThrow | None = None
    recharge: int | None = None
    uses: int | None = None
    pool: str = ""  # Which it shares. With `recharge` or `uses` it also makes that pool.
    legendary: int = 0  # Its cost.
    partial: bool = False  # The book says more than the tracker runs.

    @property
    def cost(self) -> tuple[str, int] | None:
        """The pool that pays for it, and the points."""
        if self.legendary:
            return "legendary", self.legendary
        return (self.pool or self.name, 1) if self.pool or self.recharge or self.uses else None
