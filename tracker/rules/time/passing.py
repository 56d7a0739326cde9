"""Rests, waits and the game calendar. The wall clock plays no part."""

from tracker.rules import phases
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit
from tracker.rules.core.values import Ids
from tracker.rules.effects import timing
from tracker.rules.house import spending
from tracker.rules.time.events import DaysPassed, Rested, Waited
from tracker.rules.time.moves import PassDays, Rest, Wait
from tracker.rules.time.resting import Respite
from tracker.rules.time.units import SECONDS, in_rounds, roll_seconds

LONG_REST_SECONDS = 8 * SECONDS["hour"]


def rest(play: Play, move: Rest) -> None:
    _check_there_is_time(play)
    game = play.game
    play.tell(Rested(move.long, move.long and move.points is not None))
    for creature in play.each(move.who):
        phases.run(phases.REST, play, creature.id, Respite(move.long, move.points))
    # Those who rest one after another do not each take an hour from the others' spells.
    is_everyone = all(c.id in move.who for c in game.lineup if c.in_party and not c.dead)
    seconds = LONG_REST_SECONDS if move.long else game.settings.traits.short_rest_seconds
    _let_time_pass(play, game.order if is_everyone else move.who, seconds)


def wait(play: Play, move: Wait) -> None:
    _check_there_is_time(play)
    seconds = roll_seconds(play, move.duration)
    play.tell(Waited(seconds, play.game.settings.traits.round_seconds))
    if days := seconds // SECONDS["day"]:
        _move_calendar(play, days, slept=False)
    _let_time_pass(play, play.game.order, seconds)


def pass_days(play: Play, move: PassDays) -> None:
    _check_there_is_time(play)
    _move_calendar(play, move.days, bool(move.sleepers))
    for sleeper in play.each(move.sleepers):
        phases.run(phases.REST, play, sleeper.id, Respite(True, move.points, move.days))
    _let_time_pass(play, play.game.order, move.days * SECONDS["day"])


def _check_there_is_time(play: Play) -> None:
    game = play.game
    if game.fight:
        play.enforce(Limit("A fight is under way. Finish it first, with: end"))
    for creature in game.lineup if game.settings.has_death_saves else ():
        if creature.health == "dying":
            play.enforce(Limit("is dying. Heal or stabilise them, or go on with: next", creature))


def _move_calendar(play: Play, days: int, slept: bool) -> None:
    play.set(day=play.game.day + days)
    play.tell(DaysPassed(days, play.game.day, slept))
    for creature_id in play.game.order:
        phases.run(phases.NEW_DAY, play, creature_id)


def _let_time_pass(play: Play, ids: Ids, seconds: int) -> None:
    """In a fight only `next` moves the round, so that nobody gains or loses a turn."""
    for creature_id in ids:
        phases.run(phases.TIME_PASSES, play, creature_id, in_rounds(seconds, play.game.settings))
    if play.game.fight:
        spending.renew_allowances(play)
    else:
        timing.hold_still(play, play.game.order)
        phases.advance_clock(play)
