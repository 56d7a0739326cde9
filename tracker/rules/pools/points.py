"""Resolve, Will and a creature's own pools: their sizes, and points going out and in."""

from typing import NamedTuple

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Refusal
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, OwnPool
from tracker.rules.core.values import modifier, name_key
from tracker.rules.effects.conditions import incapacity
from tracker.rules.pools.events import PoolChanged, PoolMissing, PoolSet, Recharged
from tracker.rules.pools.moves import Adjust, SetPool

RESOLVE = "resolve"
WILL = "will"
DAYS_TO_RETURN = 7
AUTO_WILL_FROM = 3
RECHARGE = "recharge"  # As a refill it has its number: `recharge 5`.
REFILLS = ("turn", "round", "fight", "short", "long", "day", "week", RECHARGE, "never")


class Pool(NamedTuple):
    name: str
    now: int
    size: int


def title(pool_name: str) -> str:
    return pool_name.title() if pool_name in (RESOLVE, WILL) else pool_name


def resolve_size(creature: Creature) -> int | None:
    if creature.resolve_size is not None:
        return creature.resolve_size
    return creature.wil // 2 if creature.pc and creature.wil is not None else None


def will_size(creature: Creature, settings: Settings) -> int | None:
    both = [modifier(score) for score in (creature.wis, creature.cha) if score is not None]
    size: int | None = None
    if isinstance(creature.will_size, int):
        size = creature.will_size
    elif not creature.pc:
        if creature.will_size == "auto" and max(both, default=0) >= AUTO_WILL_FROM:
            size = max(both)
    elif settings.will == "cha":
        size = None if creature.cha is None else max(0, modifier(creature.cha) + 1)
    elif both:
        size = max(0, sum(both) if settings.will == "wis+cha" else max(both) + 1)
    return (size or 0) + 1 if creature.elite else size


def pools_of(creature: Creature, settings: Settings) -> list[Pool]:
    """Under the rules in play. More may be spent than a lowered size: an edit forgives nothing."""
    pools = []
    if settings.uses_resolve and (size := resolve_size(creature)) is not None:
        pools.append((RESOLVE, size, len(creature.returns)))
    if settings.uses_will and (size := will_size(creature, settings)) is not None:
        pools.append((WILL, size, creature.will_spent))
    pools += [(own.name, own.size, own.spent) for own in creature.pools]
    return [Pool(name, max(0, size - spent), size) for name, size, spent in pools]


def find_pool(creature: Creature, settings: Settings, name: str) -> Pool | None:
    key = name_key(name)
    return next((pool for pool in pools_of(creature, settings) if name_key(pool.name) == key), None)


def shortfall(creature: Creature, settings: Settings, name: str, points: int) -> Limit | None:
    pool = find_pool(creature, settings, name)
    label = title(name)
    if pool is None:
        remedy = f" Give it some with {name}=N." if name in (RESOLVE, WILL) else ""
        return Limit(f"has no {label}.{remedy}", creature, private=True, brief=f"has no {label}")
    if pool.now >= points:
        return None
    reason = f"has {pool.now} {label} and needs {points}." if pool.now else f"has no {label} left."
    return Limit(reason, creature, private=True, brief=f"needs {points} {label}")


def shift(play: Play, creature_id: int, name: str, points: int) -> int:
    """Add points, or take them if negative, within 0 and the maximum. Returns how many moved."""
    creature = play.get(creature_id)
    pool = find_pool(creature, play.game.settings, name)
    moved = max(-pool.now, min(points, pool.size - pool.now)) if pool else 0
    if pool is None or (moved == 0 and points <= 0):
        return 0
    spent = pool.size - pool.now - moved
    if pool.name == RESOLVE:
        play.change(creature_id, returns=_timers(play, creature.returns, spent))
    elif pool.name == WILL:
        play.change(creature_id, will_spent=spent)
    else:
        own = next(own for own in creature.pools if own.name == pool.name)
        returns = _timers(play, own.returns, spent) if own.refill == "week" else ()
        change_own_pool(play, creature_id, own.name, spent=spent, returns=returns)
    return moved


def _timers(play: Play, timers: tuple[int, ...], spent: int) -> tuple[int, ...]:
    """They are in order of day, so a point given back cancels the one furthest off."""
    return timers[:spent] + (play.game.day + DAYS_TO_RETURN,) * (spent - len(timers))


def change_own_pool(play: Play, creature_id: int, name: str, **changes: object) -> None:
    pools = tuple(
        replace(own, **changes) if name_key(own.name) == name_key(name) else own
        for own in play.get(creature_id).pools
    )
    play.change(creature_id, pools=pools)


def report(play: Play, creature_id: int, name: str, cause: str, moved: int, text: str = "") -> None:
    creature = play.get(creature_id)
    if pool := find_pool(creature, play.game.settings, name):
        play.tell(PoolChanged(actor(creature), pool.name, cause, moved, pool.now, pool.size, text))


def refill(play: Play, creature_id: int, *occasions: str) -> None:
    for own in play.get(creature_id).pools:
        if own.spent and own.refill.partition(" ")[0] in occasions:
            shift(play, creature_id, own.name, own.spent)


def recharge(play: Play, creature_id: int) -> None:
    creature = play.get(creature_id)
    for own in creature.pools:
        kind, _, least = own.refill.partition(" ")
        if own.spent and kind == RECHARGE and not incapacity(creature, play.game.settings):
            (face,) = play.dice.faces(1, 6)
            if is_back := face >= int(least):
                shift(play, creature_id, own.name, own.spent)
            play.tell(Recharged(actor(creature), own.name, is_back, face, own.shown))


def return_by_day(play: Play, creature_id: int) -> None:
    """Resolve, and the pools that refill by the week."""
    before, day = play.get(creature_id), play.game.day

    def still_out(timers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(back_on for back_on in timers if back_on > day)

    play.change(creature_id, returns=still_out(before.returns))
    for own in before.pools:
        if own.returns:
            out = still_out(own.returns)
            change_own_pool(play, creature_id, own.name, spent=len(out), returns=out)
    settings = play.game.settings
    for old, new in zip(
        *(pools_of(c, settings) for c in (before, play.get(creature_id))), strict=True
    ):
        if new.now > old.now:
            report(play, creature_id, new.name, "return", new.now - old.now)


def check_pool_count(creature: Creature, count: int) -> None:
    if count > limits.POOLS_EACH:
        raise Refusal(f"can have at most {limits.POOLS_EACH} pools.", creature, private=True)


def adjust(play: Play, move: Adjust) -> None:
    targets = play.each(move.who)
    holders = [target for target in targets if find_pool(target, play.game.settings, move.pool)]
    # A refusal would tell the table whether a foe has the pool.
    if not holders and not any(target.secretive for target in targets):
        if len(targets) == 1:
            raise Refusal(f"has no {title(move.pool)}.", targets[0])
        raise Refusal(f"None of them has {title(move.pool)}.")
    cause = "grant" if move.points > 0 else "drain"
    for target in holders:
        moved = shift(play, target.id, move.pool, move.points)
        report(play, target.id, move.pool, cause, moved, move.reason)
    if all(holder.secretive for holder in holders):
        play.events += [
            PoolMissing(actor(each), move.pool) for each in targets if each not in holders
        ]


def set_pool(play: Play, move: SetPool) -> None:
    for creature in play.each(move.who):
        pools = {name_key(own.name): own for own in creature.pools}
        old = pools.get(name_key(move.name), OwnPool(move.name, 0))
        size = max(0, min(old.size + move.size, limits.POINTS)) if move.is_change else move.size
        if not (size or old.size or creature.secretive):
            raise Refusal(f"has no pool called {move.name}.", creature)
        new = replace(old, size=size, refill=move.refill or old.refill, returns=())
        if new.refill == "week":
            new = replace(new, returns=_timers(play, old.returns, old.spent))
        pools[name_key(move.name)] = new
        kept = tuple(own for own in pools.values() if own.size)
        check_pool_count(creature, len(kept))
        play.change(creature.id, pools=kept)
        play.tell(PoolSet(actor(creature), new.name, new.size, new.refill))
