"""Initiative counts and the order. Nothing here touches whose turn it is."""

from collections.abc import Hashable, Iterable

from tracker.rules.core import limits
from tracker.rules.core.events import actor
from tracker.rules.core.fields import as_count
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.values import Ids
from tracker.rules.roster.names import kind_of
from tracker.rules.turns.events import Counted, Reordered
from tracker.rules.turns.moves import Reorder, SetInitiative


def rank_of(creature: Creature, settings: Settings) -> tuple[float, ...]:
    if creature.init is None:
        return (0, -creature.id)
    if settings.ties == "foes":
        tie = int(not creature.in_party)
    elif settings.ties == "party" or settings.initiative == "sides":  # A side acts together.
        tie = int(creature.in_party)
    else:
        tie = creature.init_mod or 0
    return (1, creature.init, tie, -creature.id)


def place(play: Play, ids: Iterable[int]) -> None:
    """Slot these creatures in, leaving the rest as they are: a tie is settled only once."""
    game, moving = play.game, set(ids)
    rank = {c.id: rank_of(c, game.settings) for c in play.each({*game.order, *moving})}
    waiting = sorted(moving, key=rank.__getitem__)
    order = []
    for settled in game.order:
        if settled not in moving:
            while waiting and rank[waiting[-1]] > rank[settled]:
                order.append(waiting.pop())
            order.append(settled)
    _rearrange(play, [*order, *reversed(waiting)], moving)


def _rearrange(play: Play, order: list[int], moved: set[int]) -> None:
    """A late arrival that was waiting for the next round acts in this one if it moves down."""
    play.set(order=tuple(order))
    clock, turn = play.game.clock, play.game.turn
    if turn in order:
        for creature in play.each(moved.intersection(order[order.index(turn) :])):
            if creature.acted == clock != creature.began:
                play.change(creature.id, acted=0)


def put_beside(play: Play, who: int, neighbour: int, count: float | None, before: bool) -> None:
    order = [other for other in play.game.order if other != who]
    order.insert(order.index(neighbour) + (0 if before else 1), who)
    _rearrange(play, order, {who})
    play.change(who, init=count)


def roll_counts(play: Play, creatures: list[Creature], hindered: Ids = ()) -> None:
    """The `hindered` take the lower of two dice."""
    settings = play.game.settings
    by_sides = settings.initiative == "sides"
    rolling = {creature.id for creature in creatures}
    shared: dict[Hashable, float] = {}
    if by_sides:
        for other in play.game.lineup:
            if other.init is not None and other.id not in rolling:
                shared.setdefault((other.in_party, False), other.init)
    for creature in sorted(creatures, key=lambda creature: creature.id):
        is_hindered = creature.id in hindered
        group = (group_of(settings, creature), is_hindered)
        if group not in shared:
            shared[group] = min(play.dice.faces(1 + is_hindered, 6 if by_sides else 20))
        _count(play, creature.id, shared[group] + (0 if by_sides else creature.init_mod or 0))
    place(play, rolling)


def group_of(settings: Settings, creature: Creature) -> Hashable:
    return roll_group(settings, creature.name, creature.pc, creature.in_party)


def has_all_counts(game: Game) -> bool:
    """Whether everyone in sight who can act has a count, or under `sides` shares one."""
    waiting = [each for each in game.lineup if each.able and not each.hidden]
    sides = {each.in_party for each in game.lineup if each.init is not None}
    by_sides = game.settings.initiative == "sides"
    return all(each.init is not None or (by_sides and each.in_party in sides) for each in waiting)


def set_counts(play: Play, move: SetInitiative) -> None:
    given = move.amount if isinstance(move.amount, float) else play.dice.roll(move.amount).total
    changed = []
    for creature in play.each(move.who):
        count = given
        if move.is_change:
            if creature.init is None and creature.hidden and move.who[1:]:
                continue  # A refusal would tell of it.
            if creature.init is None:
                raise Refusal("has no count to add to. For a modifier, edit its mod=", creature)
            count = as_count(max(-limits.COUNT, min(creature.init + given, limits.COUNT)))
        if creature.init != count:
            changed.append(creature.id)
        _count(play, creature.id, count)
    place(play, changed)


def roll_group(settings: Settings, name: str, pc: bool, in_party: bool) -> Hashable:
    """Copies share a roll, and so does a side when initiative goes by sides."""
    if settings.initiative == "sides":
        return in_party
    return kind_of(name, pc, in_party)


def _count(play: Play, creature_id: int, count: float) -> None:
    play.tell(Counted(actor(play.change(creature_id, init=count)), count))


def reorder(play: Play, move: Reorder) -> None:
    """It takes the count of the creature that it passes, so that the counts stay in order."""
    who, passed = play.get(move.who), play.get(move.past)
    if passed.init is None and who.init is not None:
        raise Refusal("has no count yet, and so comes last.", passed)
    up = play.game.order.index(passed.id) < play.game.order.index(who.id)
    put_beside(play, who.id, passed.id, passed.init, before=up)
    play.tell(Reordered(actor(who), up))


def roll_missing_counts(play: Play, hindered: Ids = ()) -> None:
    roll_counts(
        play, [creature for creature in play.game.lineup if creature.init is None], hindered
    )
