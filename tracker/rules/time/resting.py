"""What a rest does for one creature. The phases give the order."""

from typing import NamedTuple

from tracker.rules.core import limits
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.effects import timing
from tracker.rules.health.events import GainedTempHp
from tracker.rules.health.hit_points import restore
from tracker.rules.pools.points import RECHARGE, WILL, refill, report, shift


class Respite(NamedTuple):
    long: bool
    will: int | None = None  # Where the GM says how much comes back.
    nights: int = 1


def refill_pools(play: Play, creature_id: int, rest: Respite) -> None:
    refill(play, creature_id, "short", RECHARGE, "long" if rest.long else "")


def restore_will(play: Play, creature_id: int, rest: Respite) -> None:
    """Short rests in a row count once."""
    usual = limits.AMOUNT if rest.long else int(play.game.settings.short_rest == "on")
    points = usual if rest.will is None else rest.will * rest.nights
    counts = rest.long or not play.get(creature_id).rested or play.overrule()
    if counts and (moved := shift(play, creature_id, WILL, points)):
        report(play, creature_id, WILL, "rest", moved)
    if not rest.long:
        play.change(creature_id, rested=True)


def end_temp_hp(play: Play, creature_id: int, rest: Respite) -> None:
    if play.get(creature_id).temp_hp and (rest.long or play.game.settings.dying == "4e"):
        play.tell(GainedTempHp(actor(play.change(creature_id, temp_hp=0)), 0))


def clear_tally(play: Play, creature_id: int, _: Respite) -> None:
    creature = play.get(creature_id)
    if creature.death_failures and not creature.dead:
        play.change(creature_id, death_successes=0, death_failures=0)


def heal_overnight(play: Play, creature_id: int, rest: Respite) -> None:
    creature, healing = play.get(creature_id), play.game.settings.healing
    if not rest.long or healing == "none" or creature.dead or not creature.wounds:
        return
    amount = None
    if healing != "full":
        amount = nights = 0
        while nights < rest.nights and amount < creature.wounds:
            amount, nights = amount + play.dice.roll(healing).total, nights + 1
    restore(play, creature_id, amount)


def end_save_effects(play: Play, creature_id: int, rest: Respite) -> None:
    if rest.long:
        timing.end_effects(play, [play.get(creature_id)], lambda effect: effect.until == "save")
