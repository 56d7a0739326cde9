from tracker.rules.core.events import Actor, Personal


class CheckEvent(Personal, frozen=True):
    check: int


class CheckRolled(CheckEvent, frozen=True, tag="check-rolled"):
    total: int
    vs: Actor | None = None
    purpose: str = ""
    natural: int | None = None
    again: bool = False


class MayReflect(CheckEvent, frozen=True, tag="may-reflect"):
    pass


class Revealed(CheckEvent, frozen=True, tag="revealed"):
    total: int
    dc: int
    margin: int
    under: bool = False
    contest: bool = False


class Extended(CheckEvent, frozen=True, tag="extended"):
    dc: int
    story: str = ""
    under: bool = False
    free: bool = False  # Overruled, with no Will to pay.


class StruggleDue(CheckEvent, frozen=True, tag="struggle-due"):
    rolls: bool = True  # Its opponent only spends the action.


class CheckEnded(CheckEvent, frozen=True, tag="check-ended"):
    won: bool
    vs: Actor | None = None
    purpose: str = ""
    reflect: bool = False
    overwhelmed: bool = False


class CheckDropped(CheckEvent, frozen=True, tag="check-dropped"):
    """`who` left play, or nothing is at stake any more."""

    is_moot: bool = False
