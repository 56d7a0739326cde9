"""The field `regen`: `15`, or `15/acid,fire` for a creature that only such damage keeps down."""

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.kinds import types_in
from tracker.rules.core.play import Play
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature
from tracker.rules.health.amounts import Dealt
from tracker.rules.health.dying import after_healing, from_zero
from tracker.rules.health.events import Died, Regenerated


def regeneration_of(creature: Creature) -> tuple[int, tuple[str, ...]]:
    amount, _, stoppers = creature.block.text("regen").partition("/")
    return int(amount or 0), tuple(name for name, _ in types_in(stoppers))


def stops_regeneration(creature: Creature, dealt: Dealt) -> bool:
    return any(kind in dealt.types for kind in regeneration_of(creature)[1])


def is_in_the_fight(creature: Creature) -> bool:
    return creature.able or (not creature.dead and bool(regeneration_of(creature)[1]))


def after_turn_start(creature: Creature, settings: Settings, rounds: int = 1) -> Creature:
    amount, stoppers = regeneration_of(creature)
    if not amount or creature.dead or not (creature.is_up or stoppers):
        return creature
    if creature.regen_stopped:
        creature = replace(creature, regen_stopped=False, dead=not creature.able)
        return (
            creature
            if creature.dead or rounds == 1
            else after_turn_start(creature, settings, rounds - 1)
        )
    return after_healing(from_zero(creature), settings, amount * rounds)


def regenerate(play: Play, creature_id: int, rounds: int = 1) -> None:
    before = play.get(creature_id)
    after = after_turn_start(before, play.game.settings, rounds)
    if after is before:
        return
    play.put(after)
    if after.dead:
        play.tell(Died(actor(after)))
    elif amount := from_zero(before).wounds - from_zero(after).wounds:
        shows = after.health != before.health
        play.tell(Regenerated(actor(after), amount, after.health, after.hp, shows))
