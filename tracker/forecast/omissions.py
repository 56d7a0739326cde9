"""What the board holds that the forecast does not play."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.forecast.budget import TOP_LEVEL, Budget
from tracker.forecast.profiles import Profiles
from tracker.forecast.repertoire import ongoing_roll, roll_to_end
from tracker.forecast.staging import Stage
from tracker.rules.core.blocks import xp_of
from tracker.rules.core.problems import Missing
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.terms import Action
from tracker.rules.core.values import name_key
from tracker.rules.pools.of_blocks import LEGENDARY, LEGENDARY_RESISTANCE
from tracker.rules.rolls.numbers import bonus_of, needed
from tracker.rules.roster.names import split_number

_POOL_NAMES = {LEGENDARY: "legendary actions", LEGENDARY_RESISTANCE: "Legendary Resistance"}


class Omission(NamedTuple):
    what: str
    whose: str = ""

    def __str__(self) -> str:
        return f"{self.whose}'s {self.what}" if self.whose else self.what


def kind_name(creature: Creature) -> str:
    return creature.name if creature.pc else split_number(creature.name)[0]


def left_out_of_budget(stage: Stage, budget: Budget) -> Iterator[Omission]:
    for foe in stage.foes:
        if xp_of(foe.block) is None:
            yield Omission("XP (no cr=)", kind_name(foe))
    if max(budget.levels) > TOP_LEVEL:
        yield Omission(f"levels past {TOP_LEVEL}")


def left_out_of_fight(stage: Stage, profiles: Profiles) -> Iterator[Omission]:
    game, cast = stage.game, {creature.id for creature in stage.cast}
    for creature in game.lineup:
        if creature.id not in cast and creature.is_up:
            yield Omission(f"{kind_name(creature)} (no attack)")
        elif creature.id not in cast and creature.pc and not creature.dead:
            yield Omission(f"{creature.name} ({creature.health})")
    for creature in stage.party + stage.foes:
        for what in _of_creature(game, creature, profiles.of(creature).actions):
            yield Omission(what, kind_name(creature))
    if game.rolls:
        yield Omission("the rolls that wait")
    if any(check.paid for check in game.checks):
        yield Omission("the struggles")
    if game.settings.traits.checks_morale:
        yield Omission("morale")


def _of_creature(game: Game, creature: Creature, played: list[Action]) -> Iterator[str]:
    stats = creature.block.stats
    yield from stats.traits
    for action in stats.actions:
        effects = [
            part.effect.name for part in (action.attack, action.throw) if part and part.effect
        ]
        if action not in played:
            if action.cost or action.throw or effects:  # Not a mere other weapon.
                yield action.name
        elif effects:
            yield f"{action.name} ({', '.join(effects)})"
        elif action.partial:
            yield f"{action.name} (in part)"
    paying = {name_key(action.cost[0]) for action in played if action.cost}
    for pool in creature.pools:
        if name_key(pool.name) not in paying and pool.spent < pool.size:
            yield _POOL_NAMES.get(pool.name, pool.name)
    for effect in creature.effects:
        ongoing = effect.ongoing
        halving = ongoing_roll(creature, ongoing) if ongoing and ongoing.half else None
        rolls = filter(None, (roll_to_end(game, creature, effect), halving))
        if not all(_can_be_rolled(game, roll) for roll in rolls):
            yield f"save against {effect.name}"
    if creature.id in game.focus:
        yield "concentration saves"


def _can_be_rolled(game: Game, roll: Roll) -> bool:
    try:
        bonus_of(game, roll), needed(game, roll)
    except Missing:
        return False
    return True
