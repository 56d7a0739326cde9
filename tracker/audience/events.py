"""Which events, and which of their fields, the table may see. What is not listed is secret."""

from collections.abc import Callable

from msgspec.structs import replace

from tracker.audience.rolls import public_roll
from tracker.audience.viewer import SOMEONE
from tracker.rules.attacks.events import ActionSet
from tracker.rules.checks.events import (
    CheckDropped,
    CheckEnded,
    CheckRolled,
    Extended,
    MayReflect,
    Revealed,
    StruggleDue,
)
from tracker.rules.core.events import Actor, Event, Personal
from tracker.rules.core.values import NOBODY
from tracker.rules.effects.events import (
    ConcentrationEnded,
    EffectBegan,
    EffectEnded,
    EffectEvent,
    EffectIgnored,
    EffectKept,
    SaveDue,
)
from tracker.rules.health.events import (
    Damaged,
    Died,
    GainedTempHp,
    Healed,
    Regenerated,
    Stabilised,
    Tallied,
)
from tracker.rules.history import is_secret
from tracker.rules.house.events import HasNoWill, Spent
from tracker.rules.library.events import Defined, Forgot, Imported, Prepared
from tracker.rules.pools.events import PoolChanged, PoolMissing, PoolSet, Recharged
from tracker.rules.record.events import DiceRolled, Noted, SettingChanged, Struck
from tracker.rules.rolls.events import Amended, LinesApplied, Rolled
from tracker.rules.roster.events import Appeared, Edited, Hid, Joined, Left, Renamed
from tracker.rules.time.events import DaysPassed, Rested, Waited
from tracker.rules.turns.events import (
    Counted,
    CountsAwaited,
    Delayed,
    FightBegan,
    FightEnded,
    MoraleChecked,
    Reordered,
    RoundBegan,
    SteppedIn,
    Surprised,
    TurnBegan,
    XpEarned,
)

ALWAYS_PUBLIC = (
    FightBegan, FightEnded, RoundBegan, CountsAwaited, Rested, DaysPassed, Waited, SettingChanged,
    LinesApplied,
)  # fmt: skip
NEVER_PUBLIC = (Hid, Noted, Defined, Forgot, Prepared, Imported, XpEarned)
CASE_BY_CASE = (Struck, DiceRolled, Rolled)
PUBLIC_OF_THE_PARTY = (
    Edited, ActionSet, HasNoWill, GainedTempHp, Stabilised, Tallied, PoolChanged, PoolMissing,
    PoolSet,
)  # fmt: skip
# The fields that players may see when the event is about a foe.
PUBLIC_OF_A_FOE: dict[type[Event], tuple[str, ...]] = {
    Joined: (),
    Left: (),
    Renamed: ("old_name",),
    Appeared: (),
    Died: (),
    Counted: ("count",),
    Surprised: (),
    TurnBegan: (),
    Reordered: ("up",),
    Delayed: (),
    SteppedIn: (),
    MoraleChecked: ("holds",),
    Damaged: ("amount", "health", "noticed", "by", "cause", "by_rule"),
    Healed: ("health",),
    Regenerated: ("health",),
    EffectBegan: ("name", "until", "rounds", "anchor", "seconds", "level", "conc"),
    EffectKept: ("name",),
    EffectIgnored: ("name",),
    EffectEnded: ("name",),
    ConcentrationEnded: ("name",),
    SaveDue: ("name",),
    Recharged: ("pool", "is_back"),
    Amended: ("how", "kind"),
    Spent: ("use", "total"),
    CheckRolled: ("check", "total", "vs", "purpose", "again"),
    MayReflect: ("check",),
    Revealed: ("check", "total", "dc", "margin", "under", "contest"),
    Extended: ("check", "dc", "story", "under"),
    StruggleDue: ("check", "rolls"),
    CheckEnded: ("check", "won", "vs", "purpose", "reflect", "overwhelmed"),
    CheckDropped: ("check", "is_moot"),
}
_PUBLIC_OF_THE_HIDDEN: dict[type[Event], tuple[str, ...]] = {
    Damaged: ("amount",),
    **{
        kind: PUBLIC_OF_A_FOE[kind]
        for kind in (
            Spent,
            CheckRolled,
            MayReflect,
            Revealed,
            Extended,
            CheckEnded,
            CheckDropped,
        )
    },
}
_SOMEONE = Actor(NOBODY, SOMEONE, foe=True)


def public_events(events: tuple[Event, ...], unseen: frozenset[int]) -> tuple[Event, ...]:
    public = [seen for event in events if (seen := _public_part(event, unseen))]
    if len(events) > 1 and sum(isinstance(event, Damaged) for event in events) > 1:
        # Among several targets, the "someone"s could be counted.
        public = [e for e in public if not (isinstance(e, Damaged) and e.who is _SOMEONE)]
    return tuple(public)


def _public_part(event: Event, unseen: frozenset[int]) -> Event | None:
    def is_unseen(who: Actor | None) -> bool:
        return who is not None and (who.hidden or who.id in unseen)

    if isinstance(event, Struck):
        return None if is_secret(event.label) else event
    if isinstance(event, DiceRolled):
        return None if event.secret else event
    if isinstance(event, Rolled):
        return public_roll(event, is_unseen, lambda _: _SOMEONE)
    if not isinstance(event, Personal):
        return event if isinstance(event, ALWAYS_PUBLIC) else None
    kind, hidden = type(event), is_unseen(event.who)
    if _goes_unnoticed(event, hidden):
        return None
    event = _without_the_unseen(event, is_unseen)
    if not hidden and not event.who.foe:
        return event if kind in PUBLIC_OF_A_FOE or kind in PUBLIC_OF_THE_PARTY else None
    fields = (_PUBLIC_OF_THE_HIDDEN if hidden else PUBLIC_OF_A_FOE).get(kind)
    if fields is None:
        return None
    return kind(_SOMEONE if hidden else event.who, **{f: getattr(event, f) for f in fields})


def _goes_unnoticed(event: Personal, hidden: bool) -> bool:
    match event:
        case EffectEvent():
            return event.secret
        case Amended():
            return event.secret and event.who.foe
        case Damaged():
            return hidden and event.by_rule
        case Regenerated():
            return event.who.foe and not event.shows
        case Recharged():
            return event.who.foe and not (event.is_back and event.shown)
    return False


def _without_the_unseen(event: Personal, is_unseen: Callable[[Actor | None], bool]) -> Personal:
    if isinstance(event, EffectBegan) and is_unseen(event.anchor):
        event = replace(event, until="removed", anchor=None)
    if isinstance(event, EffectBegan) and is_unseen(event.conc):
        event = replace(event, conc=None)
    if isinstance(event, Damaged) and is_unseen(event.by):
        event = replace(event, by=None)
    if isinstance(event, CheckRolled | CheckEnded) and is_unseen(event.vs):
        event = replace(event, vs=_SOMEONE)
    return event
