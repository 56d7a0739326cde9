from tracker.rules.core.events import Actor, Personal
from tracker.rules.core.terms import Until


class EffectEvent(Personal, frozen=True):
    name: str
    secret: bool = False


class EffectBegan(EffectEvent, frozen=True, tag="effect-began"):
    until: Until = "removed"
    rounds: int = 0
    anchor: Actor | None = None
    seconds: int = 0  # Where it was given as a time.
    level: int = 0
    conc: Actor | None = None


class EffectKept(EffectEvent, frozen=True, tag="effect-kept"):
    """It lasts longer than the one that would have replaced it."""


class EffectIgnored(EffectEvent, frozen=True, tag="effect-ignored"):
    """The creature is immune."""


class ConcentrationEnded(EffectEvent, frozen=True, tag="concentration-ended"):
    pass


class EffectEnded(EffectEvent, frozen=True, tag="effect-ended"):
    pass


class SaveDue(EffectEvent, frozen=True, tag="save-due"):
    pass
