"""What happened, as data. `audience/` decides who may see it, and `view/` words it.

A field that players may not see has a default, which is what they get in its place.
"""

from tracker.rules.state import Creature, Fields, Health, Until, Value


class Actor(Value, frozen=True):
    """A creature as it was at the time, since it may leave or change."""

    id: int
    name: str
    foe: bool = False
    hidden: bool = False


def actor(creature: Creature) -> Actor:
    return Actor(creature.id, creature.name, not creature.in_party, creature.hidden)


class Event(Value, frozen=True, tag_field="is", tag=True):
    pass


class FightBegan(Event, frozen=True):
    pass


class FightEnded(Event, frozen=True):
    rounds: int


class RoundBegan(Event, frozen=True):
    round: int | None = None


class Rested(Event, frozen=True):
    long: bool
    poor: bool = False


class DaysPassed(Event, frozen=True):
    days: int
    day: int
    slept: bool = False


class DiceRolled(Event, frozen=True):
    notation: str
    total: int
    faces: tuple[int, ...] = ()


class SettingChanged(Event, frozen=True):
    name: str
    value: str


class Noted(Event, frozen=True):
    text: str


class Defined(Event, frozen=True):
    name: str


class Forgot(Event, frozen=True):
    name: str


class Prepared(Event, frozen=True):
    encounter: str
    name: str
    count: int


class Shelved(Event, frozen=True):
    monsters: int
    encounters: int


class Struck(Event, frozen=True):
    label: str


class Personal(Event, frozen=True):
    who: Actor


class Joined(Personal, frozen=True):
    pass


class Left(Personal, frozen=True):
    pass


class Edited(Personal, frozen=True):
    fields: Fields


class Renamed(Personal, frozen=True):
    old_name: str


class Hid(Personal, frozen=True):
    pass


class Appeared(Personal, frozen=True):
    pass


class Died(Personal, frozen=True):
    pass


class HasNoWill(Personal, frozen=True):
    pass


class Counted(Personal, frozen=True):
    count: int


class TurnBegan(Personal, frozen=True):
    pass


class Reordered(Personal, frozen=True):
    up: bool


class Delayed(Personal, frozen=True):
    pass


class SteppedIn(Personal, frozen=True):
    pass


class Damaged(Personal, frozen=True):
    amount: int
    health: Health | None = None
    hp: int | None = None
    absorbed: int = 0


class Healed(Personal, frozen=True):
    amount: int | None = None
    health: Health | None = None
    hp: int | None = None


class Stabilised(Personal, frozen=True):
    pass


class GainedTempHp(Personal, frozen=True):
    temp_hp: int


class EffectEvent(Personal, frozen=True):
    name: str
    secret: bool = False


class EffectBegan(EffectEvent, frozen=True):
    until: Until = "removed"
    rounds: int = 0
    anchor: Actor | None = None


class EffectEnded(EffectEvent, frozen=True):
    pass


class SaveDue(EffectEvent, frozen=True):
    pass


class Spent(Personal, frozen=True):
    use: str
    points: int | None = None
    text: str = ""
    faces: tuple[int, ...] = ()
    result: int | None = None  # The bonus to a roll, the raised WIL, or the change in AC.
    total: int | None = None  # An open check's new total.
    back_on: int | None = None


class PoolChanged(Personal, frozen=True):
    pool: str
    cause: str  # use, grant, drain, rest, return, natural or resolve
    change: int
    now: int
    size: int
    text: str = ""


class PoolMissing(Personal, frozen=True):
    pool: str


class PoolSet(Personal, frozen=True):
    pool: str
    size: int
    refill: str


class CheckEvent(Personal, frozen=True):
    check: int


class CheckRolled(CheckEvent, frozen=True):
    total: int
    vs: Actor | None = None
    purpose: str = ""
    natural: int | None = None
    again: bool = False


class MayReflect(CheckEvent, frozen=True):
    pass


class Revealed(CheckEvent, frozen=True):
    total: int
    dc: int
    margin: int
    under: bool = False
    contest: bool = False


class Extended(CheckEvent, frozen=True):
    dc: int
    story: str = ""
    under: bool = False
    free: bool = False  # Overruled, with no Will to pay.


class StruggleDue(CheckEvent, frozen=True):
    pass


class CheckEnded(CheckEvent, frozen=True):
    won: bool
    vs: Actor | None = None
    purpose: str = ""
    reflect: bool = False
    overwhelmed: bool = False


class CheckDropped(CheckEvent, frozen=True):
    """`who` left play."""


def kinds_of(base: type) -> list[type]:
    """Every concrete move or event below `base`, for decoding."""
    below: list[type] = base.__subclasses__()
    return [leaf for kind in below for leaf in kinds_of(kind)] if below else [base]
