"""Rests and the game calendar. The wall clock plays no part."""

from tracker.rules.core import limits
from tracker.rules.core.play import Play
from tracker.rules.core.state import Creature
from tracker.rules.effects import timing
from tracker.rules.house import spending
from tracker.rules.pools.points import RESOLVE, WILL, refill, report, shift
from tracker.rules.time.events import DaysPassed, Rested
from tracker.rules.time.moves import PassDays, Rest
from tracker.rules.turns import flow


def rest(play: Play, move: Rest) -> None:
    play.tell(Rested(move.long, move.long and move.points is not None))
    resting = play.each(move.who)
    for creature in resting:
        if move.long:
            _long_rest(play, creature, move.points)
        else:
            _short_rest(play, creature, move.points)
    _let_time_pass(play, play.each(move.who))


def _short_rest(play: Play, creature: Creature, points: int | None) -> None:
    refill(play, creature, "short")
    if points is None:
        points = 1 if play.game.settings.short_rest == "on" else 0
    if not creature.rested or play.overrule():
        _restore_will(play, creature, points)
    play.change(creature.id, rested=True)


def _long_rest(play: Play, creature: Creature, points: int | None) -> None:
    refill(play, creature, "short", "long")
    _restore_will(play, creature, limits.AMOUNT if points is None else points)


def _restore_will(play: Play, creature: Creature, points: int) -> None:
    if moved := shift(play, creature.id, WILL, points):
        report(play, creature.id, WILL, "rest", moved)


def pass_days(play: Play, move: PassDays) -> None:
    day = play.game.day + move.days
    play.set(day=day)
    play.tell(DaysPassed(move.days, day, bool(move.sleepers)))
    for creature in play.game.lineup:
        still_out = tuple(back_on for back_on in creature.returns if back_on > day)
        play.change(creature.id, returns=still_out, rested=False)
        if returned := len(creature.returns) - len(still_out):
            report(play, creature.id, RESOLVE, "return", returned)
        refill(play, creature, "day")
    for sleeper in play.each(move.sleepers):
        _long_rest(play, sleeper, None if move.points is None else move.points * move.days)
    _let_time_pass(play, play.game.lineup)


def _let_time_pass(play: Play, creatures: list[Creature]) -> None:
    """In a fight only `next` moves the round, so that nobody gains or loses a turn."""
    if play.game.fight:
        spending.renew_allowances(play)
    else:
        timing.end_timed(play, creatures)
        flow.advance_clock(play)
