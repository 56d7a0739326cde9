"""Healing and temporary hit points."""

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.health.dying import after_healing, from_zero, stabilised
from tracker.rules.health.events import GainedTempHp, Healed, Stabilised
from tracker.rules.health.moves import GiveTempHp, Heal, Stabilise


def heal(play: Play, move: Heal) -> None:
    in_sight = [target for target in play.each(move.who) if not target.hidden]
    if move.amount is None:
        rolled = None
    elif not in_sight or any(target.secretive for target in in_sight):
        rolled = play.dice.roll(move.amount).total
    else:
        rolled = play.roll_openly(move.amount)
    for target_id in move.who:
        restore(play, target_id, rolled)


def restore(play: Play, target_id: int, amount: int | None) -> None:
    """None heals in full."""
    target, settings = play.get(target_id), play.game.settings
    healed = play.put(after_healing(target, settings, target.wounds if amount is None else amount))
    counted_from = from_zero(target) if settings.has_death_saves else target
    gained = max(0, counted_from.wounds - healed.wounds)
    play.tell(Healed(actor(healed), gained, healed.health, healed.hp))


def stabilise(play: Play, move: Stabilise) -> None:
    if (who := play.get(move.who)).health != "dying":
        raise Refusal("is not dying.", who, private=True)
    play.tell(Stabilised(actor(play.put(stabilised(who, play.game.settings)))))


def give_temp_hp(play: Play, move: GiveTempHp) -> None:
    rolled = max(0, play.dice.roll(move.amount).total)
    for target in play.each(move.who):
        is_set = rolled > target.temp_hp or move.amount == 0 or play.overrule()
        shielded = play.change(target.id, temp_hp=rolled if is_set else target.temp_hp)
        play.tell(GainedTempHp(actor(shielded), shielded.temp_hp))
