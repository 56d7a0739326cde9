"""What follows every move: stakes fall, moot rolls go, foes roll, and lines are judged."""

from msgspec.structs import replace

from tracker.rules.checks import struggles
from tracker.rules.core.play import Play
from tracker.rules.core.rolls import Roll
from tracker.rules.effects import concentration
from tracker.rules.effects.putting import release_the_grappled
from tracker.rules.health.events import Damaged, Died
from tracker.rules.rolls.applying import fall, is_moot
from tracker.rules.rolls.judging import judge_lines, with_verdict
from tracker.rules.rolls.rolling import without_asking


def settle(play: Play) -> None:
    tidy(play)
    if not play.game.rolls:
        return
    for roll in play.game.rolls:
        if roll.stage == "decided":
            _decide(play, roll)
    tidy(play)
    play.set(
        rolls=tuple([without_asking(play, r) if r.stage == "owed" else r for r in play.game.rolls])
    )
    judge_lines(play)


def tidy(play: Play) -> None:
    """Drop whatever has lost its reason."""
    if play.game.checks:
        struggles.drop_checks_of(play, _who_died(play))
    if play.game.rolls:
        game = play.game
        held = {check.stakes for check in game.checks}
        kept = (roll for roll in game.rolls if roll.stage != "held" or roll.id in held)
        play.set(rolls=tuple(roll for roll in kept if not is_moot(game, roll)))
    concentration.sweep(play)
    release_the_grappled(play)
    if play.game.checks:
        struggles.drop_checks_without_stakes(play)


def _decide(play: Play, roll: Roll) -> None:
    """A struggle has ended. A hit whose damage the table has yet to call waits as a line."""
    line, _ = with_verdict(play, replace(roll, stage="shown"), play.get(roll.victim))
    if line.needs_damage:
        play.put_roll(replace(line, is_logged=False))
    else:
        play.drop_roll(roll.id)
        fall(play, line)


def _who_died(play: Play) -> set[int]:
    """In this move. One that was dead already may have a check by the GM's ruling."""
    told = (event.who.id for event in play.events if isinstance(event, Died | Damaged))
    return {each for each in told if each in play.game.creatures and play.get(each).dead}
