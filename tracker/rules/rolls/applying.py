"""Applying lines: their stakes fall."""

from functools import partial

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.rolls import HARMFUL, Roll, Stakes
from tracker.rules.core.state import Effect, Game
from tracker.rules.core.terms import Damage, Terms
from tracker.rules.effects import concentration, timing
from tracker.rules.effects.putting import lay_on
from tracker.rules.health.amounts import roll_damage
from tracker.rules.health.damage import take
from tracker.rules.health.dying import apply_death_save
from tracker.rules.health.regeneration import is_in_the_fight
from tracker.rules.rolls.events import LinesApplied
from tracker.rules.rolls.judging import blow_of, judge_lines, with_verdict
from tracker.rules.rolls.moves import ApplyLines
from tracker.rules.rolls.owing import owe, save_roll
from tracker.rules.rolls.usual_types import with_types


def apply_lines(play: Play) -> None:
    """A hit with no damage yet keeps waiting."""
    show_lines(play, None)
    judge_lines(play)
    rolls = play.game.rolls
    ready = [roll for roll in rolls if roll.is_line and not roll.needs_damage]
    play.set(rolls=tuple(roll for roll in rolls if not roll.is_line or roll.needs_damage))
    for roll in ready:
        fall(play, roll)


def show_lines(play: Play, roller: int | None) -> None:
    play.set(
        rolls=tuple(
            replace(roll, stage="shown", is_logged=False)
            if roll.stage == "open" and roller in (None, roll.who)
            else roll
            for roll in play.game.rolls
        )
    )


def fall(play: Play, roll: Roll) -> None:
    if roll.verdict is None or is_moot(play.game, roll):
        return
    victim, stakes, is_lost = play.get(roll.victim), roll.stakes, roll.verdict in HARMFUL
    if roll.kind == "death":
        apply_death_save(play, roll)
    elif roll.kind == "concentration" and is_lost:
        concentration.end(play, roll.who)
    elif stakes.ends and not is_lost:
        timing.end_effects(play, [victim], partial(is_ended_by, roll))
    if blow := blow_of(roll, victim, play.game.settings):
        take(play, victim.id, blow)
    if not is_lost or not is_in_the_fight(play.get(victim.id)):
        return
    if (terms := _still_held(play, stakes.effect)) and len(victim.effects) < limits.EFFECTS_EACH:
        lay_on(play, (victim.id,), terms, roll.cause, ignores_immunity=stakes.ignores_immunity)
    if then := stakes.then:
        after = Stakes(then.damage, half=not then.negates, effect=_still_held(play, then.effect))
        save = save_roll(play, victim.id, then.save, roll.who, after)
        owe(play, replace(save, action=roll.action))


def _still_held(play: Play, terms: Terms | None) -> Terms | None:
    return terms if terms and (terms.conc is None or terms.conc in play.game.focus) else None


def is_ended_by(roll: Roll, effect: Effect) -> bool:
    meant = (roll.stakes.ends, roll.stakes.ends_conc, roll.secret_cause)
    return (effect.name, effect.conc, effect.secret) == meant


def is_moot(game: Game, roll: Roll) -> bool:
    """Whether it can no longer matter."""
    victim = game.creatures.get(roll.victim)
    if victim is None or roll.who not in game.creatures:
        return True
    if roll.kind == "death":
        return victim.health != "dying" or not game.settings.has_death_saves
    if roll.kind == "concentration":
        return roll.who not in game.focus
    if roll.stakes.ends and not any(is_ended_by(roll, effect) for effect in victim.effects):
        return True
    return victim.dead and roll.kind == "save"


def apply(play: Play, move: ApplyLines) -> None:
    """With no line it does nothing, so that an attack can be struck from before its `apply`."""
    if not any(roll.is_line for roll in play.game.rolls):
        return
    was_open = any(roll.stage == "open" for roll in play.game.rolls)
    show_lines(play, None)
    judge_lines(play)
    lines = [roll for roll in play.game.rolls if roll.is_line and not roll.is_spare]
    lacking = [roll for roll in lines if roll.needs_damage]
    if move.damage:
        _call_damage(play, lacking[::-1] or lines, move.damage, replaces=not lacking)
    elif len(lacking) == len(lines) and not was_open:
        _roll_called_damage(play, lacking)
    play.tell(LinesApplied())
    apply_lines(play)


def _call_damage(play: Play, lines: list[Roll], damage: tuple[Damage, ...], replaces: bool) -> None:
    """For the first of these hits, and all that share its damage roll."""
    first = next((roll for roll in lines if roll.hurts and roll.kind in ("attack", "save")), None)
    shares = first is not None and (first.each or first.kind == "save")
    sharing = [r for r in lines if r is first or (first and shares and r.volley == first.volley)]
    if first is None:
        if any(roll.verdict == "miss" for roll in lines):
            return  # The damage was called along with an open roll, which missed.
        raise Refusal("No waiting line deals damage.")
    if replaces and any(roll.hurts and roll not in sharing for roll in lines):
        raise Refusal("Those lines have their damage already. Apply them as they are, or amend.")
    user = first.cause if first.cause in play.game.creatures else None
    damage = with_types(play, user, first.kind, damage, first.stakes.damage)
    amounts = roll_damage(play, damage)
    for roll in sharing:
        stakes = replace(roll.stakes, damage=damage, rolled=amounts, critical=None, is_called=False)
        _put_quietly(play, replace(roll, stakes=stakes))


def _roll_called_damage(play: Play, lacking: list[Roll]) -> None:
    """A bare `apply` leaves it to the tracker, where the block has the dice."""
    known = [roll for roll in lacking if roll.stakes.damage]
    if not known:
        raise Refusal("That hit has no damage yet. Give it with: apply DAMAGE")
    while known:
        _call_damage(play, known, known[0].stakes.damage, replaces=False)
        known = [roll for roll in play.game.rolls if roll.needs_damage and roll.stakes.damage]


def _put_quietly(play: Play, roll: Roll) -> None:
    """Judged already, so that the log tells of the damage once, as it lands."""
    play.put_roll(with_verdict(play, roll, play.get(roll.victim))[0])
