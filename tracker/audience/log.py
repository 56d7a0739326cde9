"""The log as one viewer sees it. An event that is not listed here is secret."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tracker.audience.viewer import SOMEONE, Viewer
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
from tracker.rules.core.state import Game
from tracker.rules.core.values import NOBODY, Value
from tracker.rules.effects.events import EffectBegan, EffectEnded, EffectEvent, SaveDue
from tracker.rules.health.events import Damaged, Died, GainedTempHp, Healed, Stabilised
from tracker.rules.history import Entry, Summary, is_secret
from tracker.rules.house.events import HasNoWill, Spent
from tracker.rules.pools.events import PoolChanged, PoolMissing, PoolSet
from tracker.rules.record.events import DiceRolled, SettingChanged, Struck
from tracker.rules.roster.events import Appeared, Edited, Joined, Left, Renamed
from tracker.rules.time.events import DaysPassed, Rested
from tracker.rules.turns.events import (
    Counted,
    Delayed,
    FightBegan,
    FightEnded,
    Reordered,
    RoundBegan,
    SteppedIn,
    TurnBegan,
)


class SeenEntry(Value, frozen=True):
    n: int
    label: str  # Empty where it would tell how many secrets there are.
    day: int
    round: int | None
    events: tuple[Event, ...]
    overruled: bool


_ALWAYS_PUBLIC = (
    FightBegan,
    FightEnded,
    RoundBegan,
    Rested,
    DaysPassed,
    DiceRolled,
    SettingChanged,
)
_PUBLIC_OF_THE_PARTY = (
    Edited,
    HasNoWill,
    GainedTempHp,
    Stabilised,
    PoolChanged,
    PoolMissing,
    PoolSet,
)
# The fields that players may see when the event is about a foe.
_PUBLIC_OF_A_FOE: dict[type[Event], tuple[str, ...]] = {
    Joined: (),
    Left: (),
    Renamed: ("old_name",),
    Appeared: (),
    Died: (),
    Counted: ("count",),
    TurnBegan: (),
    Reordered: ("up",),
    Delayed: (),
    SteppedIn: (),
    Damaged: ("amount", "health"),
    Healed: ("health",),
    EffectBegan: ("name", "until", "rounds", "anchor"),
    EffectEnded: ("name",),
    SaveDue: ("name",),
    Spent: ("use", "total"),
    CheckRolled: ("check", "total", "vs", "purpose", "again"),
    MayReflect: ("check",),
    Revealed: ("check", "total", "dc", "margin", "under", "contest"),
    Extended: ("check", "dc", "story", "under"),
    StruggleDue: ("check",),
    CheckEnded: ("check", "won", "vs", "purpose", "reflect", "overwhelmed"),
    CheckDropped: ("check",),
}
_PUBLIC_OF_THE_HIDDEN: dict[type[Event], tuple[str, ...]] = {
    Damaged: ("amount",),
    **{
        kind: _PUBLIC_OF_A_FOE[kind]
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


def unseen_ids(game: Game) -> frozenset[int]:
    """Hiding a creature also hides it in what the log already says."""
    return frozenset([*game.left_unseen, *(c.id for c in game.creatures.values() if c.hidden)])


def see_log(newest_first: Iterable[Entry], game: Game, viewer: Viewer) -> Iterator[SeenEntry]:
    """Newest first, as the strikes have left it. Secret entries come through with no events."""
    unseen = unseen_ids(game)
    revised: dict[int, Summary] = {}
    struck = set()
    for entry in newest_first:
        if entry.strikes is not None:
            struck.add(entry.strikes)
            revised = entry.revised | revised
        if entry.n not in struck:
            summary = revised.get(entry.n, entry.summary)
            label, events = entry.label, summary.events
            if viewer is not Viewer.GM:
                label = "" if is_secret(label) else label
                events = _public_events(events, unseen)
            yield SeenEntry(entry.n, label, summary.day, summary.round, events, entry.overruled)


def shows_nothing(events: tuple[Event, ...], game: Game) -> bool:
    return not _public_events(events, unseen_ids(game))


def _public_events(events: tuple[Event, ...], unseen: frozenset[int]) -> tuple[Event, ...]:
    public = [seen for event in events if (seen := _public_part(event, unseen))]
    if sum(isinstance(event, Damaged) for event in events) > 1:
        # Among several targets, the "someone"s could be counted.
        public = [e for e in public if not (isinstance(e, Damaged) and e.who is _SOMEONE)]
    return tuple(public)


def _public_part(event: Event, unseen: frozenset[int]) -> Event | None:
    def is_unseen(who: Actor | None) -> bool:
        return who is not None and (who.hidden or who.id in unseen)

    if isinstance(event, Struck):
        return None if is_secret(event.label) else event
    if not isinstance(event, Personal):
        return event if isinstance(event, _ALWAYS_PUBLIC) else None
    if isinstance(event, EffectEvent) and event.secret:
        return None
    if isinstance(event, EffectBegan) and is_unseen(event.anchor):
        event = replace(event, until="removed", anchor=None)
    if isinstance(event, CheckRolled | CheckEnded) and is_unseen(event.vs):
        event = replace(event, vs=_SOMEONE)
    kind, hidden = type(event), is_unseen(event.who)
    if not hidden and not event.who.foe:
        return event if kind in _PUBLIC_OF_A_FOE or kind in _PUBLIC_OF_THE_PARTY else None
    fields = (_PUBLIC_OF_THE_HIDDEN if hidden else _PUBLIC_OF_A_FOE).get(kind)
    if fields is None:
        return None
    return kind(_SOMEONE if hidden else event.who, **{f: getattr(event, f) for f in fields})
