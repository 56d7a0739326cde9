"""Damage, healing and temporary hit points."""

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.health.events import Damaged, GainedTempHp, Healed, Stabilised
from tracker.rules.health.moves import DealDamage, GiveTempHp, Heal, Stabilise


def damage(play: Play, move: DealDamage) -> None:
    rolled = max(0, play.roll_openly(move.amount))
    for target in play.each(move.who):
        amount = rolled // 2 if target.id in move.halved else rolled
        absorbed = min(amount, target.temp_hp)
        hit = play.change(
            target.id,
            temp_hp=target.temp_hp - absorbed,
            wounds=target.wounds + amount - absorbed,
            stable=target.stable and amount == 0,
        )
        play.tell(Damaged(actor(hit), amount, hit.health, hit.hp, absorbed))


def heal(play: Play, move: Heal) -> None:
    targets = play.each(move.who)
    in_sight = [target for target in targets if not target.hidden]
    if move.amount is None:
        rolled = None
    elif not in_sight or any(target.secretive for target in in_sight):
        rolled = play.dice.roll(move.amount).total
    else:
        rolled = play.roll_openly(move.amount)
    for target in targets:
        amount = target.wounds if rolled is None else max(0, min(rolled, target.wounds))
        healed = play.change(target.id, wounds=target.wounds - amount)
        if healed.stable and healed.health != "stable":
            healed = play.change(target.id, stable=False)
        play.tell(Healed(actor(healed), amount, healed.health, healed.hp))


def stabilise(play: Play, move: Stabilise) -> None:
    if (who := play.get(move.who)).health != "dying":
        raise Refusal("is not dying.", who, private=True)
    play.tell(Stabilised(actor(play.change(who.id, stable=True))))


def give_temp_hp(play: Play, move: GiveTempHp) -> None:
    rolled = play.dice.roll(move.amount).total
    for target in play.each(move.who):
        shielded = play.change(target.id, temp_hp=max(target.temp_hp, rolled))
        play.tell(GainedTempHp(actor(shielded), shielded.temp_hp))
