"""What hit points do at 0, under each value of the setting `dying`."""

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.rolls import Roll
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature
from tracker.rules.health.events import Died, Healed, Stabilised, Tallied
from tracker.rules.rolls.owing import owe
from tracker.rules.systems import Dying

DEATH_SAVE_DC = 10
TALLY = 3
FOURTH_RECOVERS_ON = 20


def after_damage(creature: Creature, settings: Settings, amount: int, critical: bool) -> Creature:
    lost = max(0, amount - creature.temp_hp)
    hit = replace(
        creature,
        temp_hp=max(0, creature.temp_hp - amount),
        wounds=creature.wounds + lost,
        stable=creature.stable and amount == 0,
    )
    most, hp = hit.max_hp, hit.hp
    if most is None or hp is None or hp > 0 or amount == 0:
        return hit
    dies = settings.dying == "zero" or (settings.dying == "4e" and hp <= -(most // 2))
    if settings.dying == "5e":
        hit, dies = replace(hit, wounds=most), -hp >= most
        if creature.health in ("dying", "stable"):
            hit = _with_failures(hit, 2 if critical else 1)
    return replace(hit, dead=True) if dies and hit.pc else hit


def _with_failures(creature: Creature, count: int) -> Creature:
    failures = min(TALLY, creature.death_failures + count)
    return replace(creature, death_failures=failures, dead=creature.dead or failures == TALLY)


def from_zero(creature: Creature) -> Creature:
    return replace(creature, wounds=min(creature.wounds, creature.max_hp or creature.wounds))


def after_healing(creature: Creature, settings: Settings, amount: int) -> Creature:
    if amount <= 0:
        return creature
    if settings.has_death_saves:
        creature = from_zero(creature)
    healed = replace(creature, wounds=max(0, creature.wounds - amount))
    if healed.health == "stable" or healed.dead:
        return healed
    return replace(stabilised(healed, settings), stable=False)


def stabilised(creature: Creature, settings: Settings) -> Creature:
    """4E's failures stand until a rest."""
    failures = creature.death_failures if settings.dying == "4e" else 0
    return replace(creature, stable=True, death_successes=0, death_failures=failures)


def owe_death_save_at_start(play: Play, creature_id: int) -> None:
    _owe_death_save(play, creature_id, "5e")


def owe_death_save_at_end(play: Play, creature_id: int) -> None:
    _owe_death_save(play, creature_id, "4e")


def _owe_death_save(play: Play, creature_id: int, under: Dying) -> None:
    if play.game.settings.dying == under and play.get(creature_id).health == "dying":
        owe(play, Roll(play.new_id(), "death", creature_id, dc=DEATH_SAVE_DC))


def after_death_save(creature: Creature, settings: Settings, roll: Roll) -> Creature:
    is_fifth = settings.dying == "5e"
    if roll.verdict == "failed":
        return _with_failures(creature, 2 if is_fifth and roll.natural == 1 else 1)
    if not is_fifth:
        recovers = (roll.total or 0) >= FOURTH_RECOVERS_ON
        surge = max(1, (creature.max_hp or 0) // 4)
        return after_healing(creature, settings, surge) if recovers else creature
    if roll.natural == 20:
        return after_healing(creature, settings, 1)
    saved = replace(creature, death_successes=creature.death_successes + 1)
    return stabilised(saved, settings) if saved.death_successes == TALLY else saved


def apply_death_save(play: Play, roll: Roll) -> None:
    before = play.get(roll.who)
    after = play.put(after_death_save(before, play.game.settings, roll))
    who = actor(after)
    if after.dead:
        play.tell(Died(who))
    elif after.is_up:
        play.tell(Healed(who, after.hp, after.health, after.hp))
    elif after.stable:
        play.tell(Stabilised(who))
    elif after != before:
        play.tell(Tallied(who, after.death_successes, after.death_failures))
