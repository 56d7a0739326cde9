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
from tracker.rules.pools.events import PoolChanged, PoolMissing, PoolSet
from tracker.rules.pools.moves import Adjust, SetPool

RESOLVE = "resolve"
WILL = "will"
DAYS_TO_RETURN = 7
AUTO_WILL_FROM = 3
REFILLS = ("turn", "round", "fight", "short", "long", "day", "never")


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
    """The pools that it has under the rules in play."""
    pools = []
    if settings.uses_resolve and (size := resolve_size(creature)) is not None:
        pools.append(Pool(RESOLVE, size - len(creature.returns), size))
    if settings.uses_will and (size := will_size(creature, settings)) is not None:
        pools.append(Pool(WILL, size - creature.will_spent, size))
    return pools + [Pool(own.name, own.size - own.spent, own.size) for own in creature.pools]


def find_pool(creature: Creature, settings: Settings, name: str) -> Pool | None:
    key = name_key(name)
    return next((pool for pool in pools_of(creature, settings) if name_key(pool.name) == key), None)


def refitted(creature: Creature, settings: Settings) -> Creature:
    """After a maximum changes. What is spent stays spent, but no pool goes below 0."""
    return replace(
        creature,
        returns=creature.returns[: resolve_size(creature) or 0],
        will_spent=min(creature.will_spent, will_size(creature, settings) or 0),
    )


def shortfall(creature: Creature, settings: Settings, name: str, points: int) -> Limit | None:
    pool = find_pool(creature, settings, name)
    label = title(name)
    if pool is None:
        remedy = f" Give it some with {name}=N." * (name in (RESOLVE, WILL))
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
    if pool is None or moved == 0:
        return 0
    if pool.name == RESOLVE:
        # Timers are in order of day, so a point given back cancels the one furthest off.
        started = (play.game.day + DAYS_TO_RETURN,) * -moved
        kept = creature.returns[: len(creature.returns) - max(moved, 0)]
        play.change(creature_id, returns=kept + started)
    elif pool.name == WILL:
        play.change(creature_id, will_spent=creature.will_spent - moved)
    else:
        pools = tuple(
            replace(own, spent=own.spent - moved) if own.name == pool.name else own
            for own in creature.pools
        )
        play.change(creature_id, pools=pools)
    return moved


def report(play: Play, creature_id: int, name: str, cause: str, moved: int, text: str = "") -> None:
    creature = play.get(creature_id)
    if pool := find_pool(creature, play.game.settings, name):
        play.tell(PoolChanged(actor(creature), pool.name, cause, moved, pool.now, pool.size, text))


def refill(play: Play, creature: Creature, *occasions: str) -> None:
    for own in creature.pools:
        if own.spent and own.refill in occasions:
            shift(play, creature.id, own.name, own.spent)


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
        if not (move.size or old.size or creature.secretive):
            raise Refusal(f"has no pool called {move.name}.", creature)
        new = OwnPool(old.name, move.size, move.refill or old.refill, min(old.spent, move.size))
        pools[name_key(move.name)] = new
        kept = tuple(own for own in pools.values() if own.size)
        if len(kept) > limits.POOLS_EACH:
            raise Refusal(f"can have at most {limits.POOLS_EACH} pools.", creature, private=True)
        play.change(creature.id, pools=kept)
        play.tell(PoolSet(actor(creature), new.name, new.size, new.refill))
