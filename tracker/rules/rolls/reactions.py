"""What the table can do to lines while they wait: reveal, amend, or pay Will."""

from typing import Literal

from msgspec.structs import replace

from tracker.rules.checks import struggles
from tracker.rules.checks.moves import Extend, Retry
from tracker.rules.checks.odds import WORST_EXTENDABLE
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Creature, Game
from tracker.rules.pools.of_blocks import LEGENDARY_RESISTANCE
from tracker.rules.pools.points import find_pool, shift, shortfall
from tracker.rules.rolls.applying import show_lines
from tracker.rules.rolls.events import Amended
from tracker.rules.rolls.judging import judge_lines
from tracker.rules.rolls.moves import Amend, HoldLine, RevealLines
from tracker.rules.rolls.numbers import needed
from tracker.rules.rolls.rolling import rolled


def reveal(play: Play, move: RevealLines) -> None:
    show_lines(play, move.who)


def _newest_first(game: Game, who: int, only: int | None) -> list[Roll]:
    """The lines in which it has a part."""
    lines = (roll for roll in reversed(game.rolls) if roll.is_line and not roll.is_spare)
    return [roll for roll in lines if only in (None, roll.id) and who in (roll.who, roll.other)]


def amend(play: Play, move: Amend) -> None:
    game, who = play.game, play.get(move.who)
    owed = [r for r in game.rolls if r.stage == "owed" and move.roll in (None, r.id)]
    lines = _newest_first(game, who.id, move.roll)
    own = [roll for roll in lines if roll.kind == "attack" or roll.who == who.id]
    fits = [*own, *(roll for roll in owed if roll.who == who.id), *lines]
    if move.how == "half":
        fits = [roll for roll in fits if _may_deal_damage(roll)]
    if not fits:
        what = "damage to halve" if move.how == "half" else "line or owed roll"
        raise Refusal(f"has no {what} waiting.", who)
    roll = fits[0]
    how: Literal["half", "flip", "none", "resistance"] = move.how
    if move.how == "none":
        play.drop_roll(roll.id)
    elif move.how == "half":
        play.put_roll(replace(roll, halvings=roll.halvings + 1))
    else:
        succeeds = roll.verdict in (None, "miss", "failed")
        if succeeds and roll.kind != "attack" and _resists(play, play.get(roll.who)):
            how = "resistance"
        was_shown = roll.is_logged and roll.stage == "shown"
        play.put_roll(replace(roll, ruled=succeeds, stage="shown", is_logged=was_shown))
    play.tell(Amended(actor(who), how, roll.kind, roll.secret_cause))


def _may_deal_damage(roll: Roll) -> bool:
    has_damage = bool(roll.stakes.damage or roll.stakes.is_called)
    return has_damage and (roll.stage != "shown" or roll.hurts)


def _resists(play: Play, roller: Creature) -> bool:
    """For a creature with no Legendary Resistance, a flip is the GM's ruling."""
    if find_pool(roller, play.game.settings, LEGENDARY_RESISTANCE) is None:
        return False
    play.enforce(shortfall(roller, play.game.settings, LEGENDARY_RESISTANCE, 1))
    return bool(shift(play, roller.id, LEGENDARY_RESISTANCE, -1))


def hold(play: Play, move: HoldLine) -> None:
    """To pay for an open line reveals it."""
    for line in _newest_first(play.game, move.who, move.roll):
        show_lines(play, line.who)
    judge_lines(play)
    game, payer = play.game, play.get(move.who)
    lost = [roll for roll in _newest_first(game, payer.id, move.roll) if roll.loser == payer.id]
    if not lost:
        raise Refusal("has lost no waiting line.", payer)
    roll = next((each for each in lost if not _why_not(game, each)), lost[0])
    if reason := _why_not(game, roll):
        raise Refusal(reason, payer)
    total = roll.total or 0
    check = replace(
        struggles.new_check(play, roll.who),
        stage="offer",
        total=total,
        base_dc=needed(game, roll),
        vs=roll.other if roll.other in game.creatures else None,
        bonus=None if roll.natural is None else total - roll.natural,
        round=game.round,
        stakes=roll.id,
    )
    play.set(checks=(*game.checks, check))
    play.put_roll(replace(roll, stage="held"))
    struggles.extend(play, Extend(check.id, payer.id, move.story))


def _why_not(game: Game, roll: Roll) -> str:
    if roll.ruled is not None or roll.total is None:
        return "cannot hold on: no roll decided that line."
    margin = roll.total - needed(game, roll)
    if abs(margin) > WORST_EXTENDABLE:
        return f"lost by more than {WORST_EXTENDABLE}, and cannot hold on."
    if (margin < 0) != (roll.verdict in ("miss", "failed")):
        return "cannot hold on: a natural decided that line."
    return ""


def retry(play: Play, move: Retry) -> None:
    """With no total, the tracker rolls as it did for the line that the struggle holds."""
    check = struggles.find(play.game, move.check)
    held = next((roll for roll in play.game.rolls if roll.id == check.stakes), None)
    if move.amount is None and held:
        again = rolled(play, held, None, move.natural)
        move = replace(move, amount=again.total, natural=again.natural)
    struggles.retry(play, move)
