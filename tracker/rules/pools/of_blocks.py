"""The pools that a stat block brings with it."""

from functools import lru_cache

from msgspec.structs import replace

from tracker.rules.core.blocks import Block
from tracker.rules.core.state import Creature, OwnPool
from tracker.rules.core.values import name_key
from tracker.rules.pools.points import RECHARGE, check_pool_count

LEGENDARY, LEGENDARY_RESISTANCE = "legendary", "legendary-resistance"


@lru_cache(maxsize=64)
def _pools_in(block: Block) -> dict[str, OwnPool]:
    pools = [
        OwnPool(name, size, refill)
        for name, refill in ((LEGENDARY, "turn"), (LEGENDARY_RESISTANCE, "day"))
        if (size := block.number(name))
    ]
    for action in block.stats.actions:
        if action.recharge or action.uses:
            refill = f"{RECHARGE} {action.recharge}" if action.recharge else "long"
            pools.append(OwnPool(action.pool or action.name, action.uses or 1, refill))
    return {name_key(pool.name): pool for pool in pools}


def with_block(creature: Creature, block: Block) -> Creature:
    """What is spent stays spent, and a pool that the new block leaves as it was is not touched."""
    if block is creature.block:
        return creature
    old, new = _pools_in(creature.block), _pools_in(block)
    pools = {name_key(pool.name): pool for pool in creature.pools}
    for key in old.keys() - new.keys():
        pools.pop(key, None)
    for key, pool in new.items():
        if key not in pools:
            pools[key] = pool
        elif old.get(key) != pool:
            pools[key] = replace(pools[key], size=pool.size, refill=pool.refill)
    check_pool_count(creature, len(pools))
    return replace(creature, block=block, pools=tuple(pools.values()))
