"""The log as one viewer sees it. An event that is not listed here is secret."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tracker.audience.viewer import SOMEONE, Viewer
from tracker.rules import events as ev
from tracker.rules.history import Entry, Told, is_secret
from tracker.rules.state import NOBODY, Game, Value


class SeenEntry(Value, frozen=True):
    n: int
    label: str  # Empty where it would tell how many secrets there are.
    day: int
    round: int | None
    events: tuple[ev.Event, ...]
    overruled: bool


_ALWAYS_PUBLIC = (
    ev.FightBegan,
    ev.FightEnded,
    ev.RoundBegan,
    ev.Rested,
    ev.DaysPassed,
    ev.DiceRolled,
    ev.SettingChanged,
)
_PUBLIC_OF_THE_PARTY = (
    ev.Edited,
    ev.HasNoWill,
    ev.GainedTempHp,
    ev.Stabilised,
    ev.PoolChanged,
    ev.PoolMissing,
    ev.PoolSet,
)
# The fields that players may see when the event is about a foe.
_PUBLIC_OF_A_FOE: dict[type[ev.Event], tuple[str, ...]] = {
    ev.Joined: (),
    ev.Left: (),
    ev.Renamed: ("old_name",),
    ev.Appeared: (),
    ev.Died: (),
    ev.Counted: ("count",),
    ev.TurnBegan: (),
    ev.Reordered: ("up",),
    ev.Delayed: (),
    ev.SteppedIn: (),
    ev.Damaged: ("amount", "health"),
    ev.Healed: ("health",),
    ev.EffectBegan: ("name", "until", "rounds", "anchor"),
    ev.EffectEnded: ("name",),
    ev.SaveDue: ("name",),
    ev.Spent: ("use", "total"),
    ev.CheckRolled: ("check", "total", "vs", "purpose", "again"),
    ev.MayReflect: ("check",),
    ev.Revealed: ("check", "total", "dc", "margin", "under", "contest"),
    ev.Extended: ("check", "dc", "story", "under"),
    ev.StruggleDue: ("check",),
    ev.CheckEnded: ("check", "won", "vs", "purpose", "reflect", "overwhelmed"),
    ev.CheckDropped: ("check",),
}
_PUBLIC_OF_THE_HIDDEN: dict[type[ev.Event], tuple[str, ...]] = {
    ev.Damaged: ("amount",),
    **{
        kind: _PUBLIC_OF_A_FOE[kind]
        for kind in (
            ev.Spent,
            ev.CheckRolled,
            ev.MayReflect,
            ev.Revealed,
            ev.Extended,
            ev.CheckEnded,
            ev.CheckDropped,
        )
    },
}
_SOMEONE = ev.Actor(NOBODY, SOMEONE, foe=True)


def unseen_ids(game: Game) -> frozenset[int]:
    """Hiding a creature also hides it in what the log already says."""
    return frozenset([*game.left_unseen, *(c.id for c in game.creatures.values() if c.hidden)])


def see_log(newest_first: Iterable[Entry], game: Game, viewer: Viewer) -> Iterator[SeenEntry]:
    """Newest first, as the strikes have left it. Secret entries come through with no events."""
    unseen = unseen_ids(game)
    retold: dict[int, Told] = {}
    struck = set()
    for entry in newest_first:
        if entry.strikes is not None:
            struck.add(entry.strikes)
            retold = entry.retold | retold
        if entry.n not in struck:
            told = retold.get(entry.n, entry.told)
            label, events = entry.label, told.events
            if viewer is not Viewer.GM:
                label = "" if is_secret(label) else label
                events = _public_events(events, unseen)
            yield SeenEntry(entry.n, label, told.day, told.round, events, entry.overruled)


def shows_nothing(events: tuple[ev.Event, ...], game: Game) -> bool:
    return not _public_events(events, unseen_ids(game))


def _public_events(events: tuple[ev.Event, ...], unseen: frozenset[int]) -> tuple[ev.Event, ...]:
    public = [seen for event in events if (seen := _public_part(event, unseen))]
    if sum(isinstance(event, ev.Damaged) for event in events) > 1:
        # Among several targets, the "someone"s could be counted.
        public = [e for e in public if not (isinstance(e, ev.Damaged) and e.who is _SOMEONE)]
    return tuple(public)


def _public_part(event: ev.Event, unseen: frozenset[int]) -> ev.Event | None:
    def is_unseen(who: ev.Actor | None) -> bool:
        return who is not None and (who.hidden or who.id in unseen)

    if isinstance(event, ev.Struck):
        return None if is_secret(event.label) else event
    if not isinstance(event, ev.Personal):
        return event if isinstance(event, _ALWAYS_PUBLIC) else None
    if isinstance(event, ev.EffectEvent) and event.secret:
        return None
    if isinstance(event, ev.EffectBegan) and is_unseen(event.anchor):
        event = replace(event, until="removed", anchor=None)
    if isinstance(event, ev.CheckRolled | ev.CheckEnded) and is_unseen(event.vs):
        event = replace(event, vs=_SOMEONE)
    kind, hidden = type(event), is_unseen(event.who)
    if not hidden and not event.who.foe:
        return event if kind in _PUBLIC_OF_A_FOE or kind in _PUBLIC_OF_THE_PARTY else None
    fields = (_PUBLIC_OF_THE_HIDDEN if hidden else _PUBLIC_OF_A_FOE).get(kind)
    if fields is None:
        return None
    return kind(_SOMEONE if hidden else event.who, **{f: getattr(event, f) for f in fields})
