"""Taking damage, and what follows from it. Every source of damage comes through `take`."""

from typing import NamedTuple

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Creature
from tracker.rules.core.values import NOBODY
from tracker.rules.effects.concentration import name_and_secrecy
from tracker.rules.health.amounts import Dealt, dealt_to
from tracker.rules.health.dying import after_damage
from tracker.rules.health.events import Damaged, Tallied
from tracker.rules.health.moves import DealDamage
from tracker.rules.health.regeneration import stops_regeneration
from tracker.rules.rolls.owing import owe

LEAST_CONCENTRATION_DC = 10


class Blow(NamedTuple):
    dealt: Dealt
    critical: bool = False
    by: int | None = None
    cause: str = ""  # The effect whose ongoing damage it is.
    is_direct: bool = False  # From the command `damage`.


def damage(play: Play, move: DealDamage) -> None:
    rolled = [replace(part, amount=max(0, play.roll_openly(part.amount))) for part in move.damage]
    is_bare = not any(part.type for part in rolled)
    for target in play.each(move.who):
        halvings = int(target.id in move.halved)
        if is_bare:  # The GM has worked it out already.
            dealt = Dealt(sum(int(part.amount) for part in rolled) >> halvings)
        else:
            dealt = dealt_to(target, play.game.settings, rolled, halvings)
        take(play, target.id, Blow(dealt, move.critical, is_direct=True))


def take(play: Play, target_id: int, blow: Blow) -> None:
    before = play.get(target_id)
    play.put(after_damage(before, play.game.settings, blow.dealt.total, blow.critical))
    for step in AFTERMATH:
        step(play, before, play.get(target_id), blow)


def _tell(play: Play, before: Creature, after: Creature, blow: Blow) -> None:
    by = play.game.creatures.get(blow.by or NOBODY)
    play.tell(
        Damaged(
            actor(after),
            blow.dealt.total,
            after.health,
            after.hp,
            before.temp_hp - after.temp_hp,
            blow.dealt.noticed,
            actor(by) if by else None,
            blow.cause,
            not blow.is_direct,
        )
    )
    if after.death_failures > before.death_failures and not after.dead:
        play.tell(Tallied(actor(after), after.death_successes, after.death_failures))


def _stop_regeneration(play: Play, _: Creature, after: Creature, blow: Blow) -> None:
    if stops_regeneration(after, blow.dealt):
        play.change(after.id, regen_stopped=True)


def _owe_concentration(play: Play, _: Creature, after: Creature, blow: Blow) -> None:
    game = play.game
    if after.id in game.focus and after.is_up and blow.dealt.total:
        dc = max(LEAST_CONCENTRATION_DC, blow.dealt.total // 2)
        dc = min(dc, game.settings.traits.most_concentration_dc or dc)
        name, secret = name_and_secrecy(game, after.id)
        roll = Roll(play.new_id(), "concentration", after.id, vs="con", dc=dc)
        owe(play, replace(roll, action=name, secret_cause=secret))


def _count_drop(play: Play, before: Creature, after: Creature, _: Blow) -> None:
    game = play.game
    if after.pc and before.is_up and not (after.is_up or after.hidden or "system" in game.chosen):
        play.set(drops=min(2, game.drops + 1))


AFTERMATH = (_tell, _stop_regeneration, _owe_concentration, _count_drop)
