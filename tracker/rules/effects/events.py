from tracker.rules.core.events import Actor, Personal
from tracker.rules.core.terms import Until


class EffectEvent(Personal, frozen=True):
    name: str
    secret: bool = False


class EffectBegan(EffectEvent, frozen=True, tag="effect-began"):
    until: Until = "removed"
    rounds: int = 0
    anchor: Actor | None = None


class EffectEnded(EffectEvent, frozen=True, tag="effect-ended"):
    pass


class SaveDue(EffectEvent, frozen=True, tag="save-due"):
    pass
