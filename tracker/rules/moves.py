"""What the GM can do. Moves name creatures and checks by id, and are kept in the history."""

from tracker.rules.dice import Amount
from tracker.rules.state import Encounter, Fields, Sheet, Until, Value

Ids = tuple[int, ...]


class Move(Value, frozen=True, tag_field="do", tag=True):
    pass


class Add(Move, frozen=True):
    sheets: tuple[Sheet, ...]
    names: tuple[str, ...] = ()  # One a creature, where they are not to be numbered afresh.


class Edit(Move, frozen=True):
    who: Ids
    fields: Fields


class Remove(Move, frozen=True):
    who: Ids


class Start(Move, frozen=True):
    pass


class End(Move, frozen=True):
    pass


class Next(Move, frozen=True):
    pass


class SetInitiative(Move, frozen=True):
    who: Ids
    amount: Amount


class HandTurn(Move, frozen=True):
    who: int


class Reorder(Move, frozen=True):
    who: int
    past: int


class Delay(Move, frozen=True):
    who: int


class StepIn(Move, frozen=True):
    who: int


class Damage(Move, frozen=True):
    who: Ids
    amount: Amount
    halved: Ids = ()


class Heal(Move, frozen=True):
    who: Ids
    amount: Amount | None = None  # None heals in full.


class Stabilise(Move, frozen=True):
    who: int


class GiveTempHp(Move, frozen=True):
    who: Ids
    amount: Amount


class PutEffect(Move, frozen=True):
    who: Ids
    name: str
    until: Until = "removed"
    rounds: Amount = 0
    anchor: int | None = None
    secret: bool = False


class ClearEffect(Move, frozen=True):
    who: Ids
    name: str


class Spend(Move, frozen=True):
    who: int
    use: str
    points: int
    faces: tuple[int, ...] = ()
    text: str = ""


class RollCheck(Move, frozen=True):
    who: int
    amount: Amount
    dc: Amount | None = None
    vs: int | None = None
    natural: int | None = None
    bonus: int | None = None
    under: bool = False
    reflect: bool = False
    purpose: str = ""


class Reveal(Move, frozen=True):
    check: int
    dc: Amount | None = None


class Extend(Move, frozen=True):
    check: int
    who: int
    story: str = ""


class Concede(Move, frozen=True):
    check: int
    who: int


class Retry(Move, frozen=True):
    check: int
    amount: Amount
    dc: Amount | None = None
    natural: int | None = None


class Adjust(Move, frozen=True):
    """A grant, or with negative points a drain."""

    who: Ids
    pool: str
    points: int
    reason: str = ""


class SetPool(Move, frozen=True):
    who: Ids
    name: str
    size: int
    refill: str | None = None


class Rest(Move, frozen=True):
    who: Ids
    long: bool
    points: int | None = None


class PassDays(Move, frozen=True):
    days: int
    sleepers: Ids = ()
    points: int | None = None  # Will a night, when the nights are poor.


class RollDice(Move, frozen=True):
    amount: Amount


class Note(Move, frozen=True):
    text: str


class ChangeSetting(Move, frozen=True):
    name: str
    value: str


class LibraryMove(Move, frozen=True):
    """Only these need the library, so that no other move waits for it to load."""


class Define(LibraryMove, frozen=True):
    sheet: Sheet


class Forget(LibraryMove, frozen=True):
    name: str
    encounter: bool


class Prepare(LibraryMove, frozen=True):
    encounter: str
    sheet: Sheet


class Import(LibraryMove, frozen=True):
    party: tuple[Sheet, ...] = ()
    monsters: tuple[Sheet, ...] = ()
    encounters: tuple[Encounter, ...] = ()
