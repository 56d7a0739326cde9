"""Verdicts. Waiting lines are judged in order, each against what the earlier ones would leave."""

from collections import defaultdict
from contextlib import suppress

from msgspec.structs import replace

from tracker.rules.core.play import Play
from tracker.rules.core.problems import Missing
from tracker.rules.core.rolls import HARMFUL, Noticed, Roll, Verdict
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Game
from tracker.rules.effects.conditions import is_immune_to
from tracker.rules.health.amounts import dealt_to, roll_damage
from tracker.rules.health.damage import Blow
from tracker.rules.health.dying import after_damage
from tracker.rules.rolls.circumstances import factors_of
from tracker.rules.rolls.numbers import needed
from tracker.rules.rolls.reports import report_of
from tracker.rules.rolls.rolling import rolled


def verdict_of(game: Game, roll: Roll) -> Verdict:
    traits, is_attack = game.settings.traits, roll.kind == "attack"
    reaches = roll.ruled if roll.ruled is not None else (roll.total or 0) >= needed(game, roll)
    succeeds = reaches
    naturals_decide = (
        is_attack
        or traits.naturals_decide_saves
        or (roll.kind == "death" and game.settings.dying == "5e")
    )
    if naturals_decide and roll.ruled is None and roll.natural in (1, 20):
        succeeds = roll.natural == 20
    if not is_attack:
        return "saved" if succeeds else "failed"
    if not succeeds:
        return "miss"
    is_critical = roll.natural == 20 and (reaches or traits.critical != "maximum")
    return "crit" if is_critical or roll.always_crits else "hit"


def blow_of(roll: Roll, victim: Creature, settings: Settings) -> Blow | None:
    """Of a judged roll whose damage is rolled."""
    is_critical = roll.verdict == "crit"
    rolled = roll.stakes.critical if is_critical else roll.stakes.rolled
    is_minion = settings.traits.has_minions and victim.max_hp == 1
    if not roll.hurts or not rolled or (roll.verdict == "miss" and is_minion):
        return None
    halvings = roll.halvings + (roll.verdict not in HARMFUL)
    return Blow(dealt_to(victim, settings, rolled, halvings), is_critical, roll.cause)


def with_verdict(play: Play, roll: Roll, victim: Creature) -> tuple[Roll, Creature]:
    """The roll, and its victim as the damage would leave it. Damage is rolled when it is due."""
    settings = play.game.settings
    with suppress(Missing):  # A number was cleared while the line waited.
        roll = replace(roll, verdict=verdict_of(play.game, roll))
    stakes, is_critical = roll.stakes, roll.verdict == "crit"
    is_rolled = (stakes.critical if is_critical else stakes.rolled) is not None
    if roll.hurts and stakes.damage and not (stakes.is_called or is_rolled):
        amounts = roll_damage(play, stakes.damage, is_critical)
        stakes = replace(stakes, **{"critical" if is_critical else "rolled": amounts})
        roll = replace(roll, stakes=stakes)
    dealt, noticed = None, tuple[Noticed, ...]()
    if blow := blow_of(roll, victim, settings):
        dealt, noticed = blow.dealt.total, blow.dealt.noticed
        victim = after_damage(victim, settings, dealt, blow.critical)
    falls = stakes.effect if roll.verdict in HARMFUL and not stakes.ignores_immunity else None
    if falls and not falls.secret and is_immune_to(victim, settings, falls.name):
        noticed += ("immune",)
    hp_after = victim.hp if dealt else None
    return replace(roll, dealt=dealt, noticed=noticed, hp_after=hp_after), victim


def judge_lines(play: Play) -> None:
    game = play.game
    left, dropped, rolls = dict(game.creatures), set[int](), []
    volleys = defaultdict[int, dict[int, None]](dict)
    for roll in game.rolls:
        volleys[roll.volley][roll.victim] = None
    for old in game.rolls:
        roll = old
        if roll.is_line and roll.kind == "attack" and roll.victim in dropped:
            roll = _redirected(play, roll, list(volleys[roll.volley]), dropped)
        if roll.is_line and not (roll.kind == "attack" and roll.victim in dropped):
            before = left[roll.victim]
            roll, after = with_verdict(play, roll, before)
            if roll.stage == "shown":  # An open line must give nothing away.
                left[roll.victim] = after
                if after.dead or (before.is_up and not after.is_up):
                    dropped.add(roll.victim)
        rolls.append(_logged(play, old, roll))
    play.set(rolls=tuple(rolls))


def _redirected(play: Play, roll: Roll, targets: list[int], dropped: set[int]) -> Roll:
    """To the volley's next target that still stands. With none, it is spare."""
    game, row = play.game, targets.index(roll.victim)
    following = (each for each in targets[row:] + targets[:row] if each != roll.who)
    standing = (each for each in following if each not in dropped)
    target = None if roll.each else next(standing, None)
    if target is None:
        return replace(roll, verdict=None, dealt=None, noticed=(), hp_after=None)
    aimed = replace(roll, other=target, is_logged=False)
    if factors_of(game, aimed) == factors_of(game, roll):
        return aimed
    return rolled(play, replace(aimed, always_crits=False, halvings=0))


def _logged(play: Play, old: Roll, roll: Roll) -> Roll:
    if roll.is_spare:
        return replace(roll, is_logged=False)
    has_changed = roll.stage == "shown" and (old.verdict, old.dealt) != (roll.verdict, roll.dealt)
    if roll.is_logged and not has_changed:
        return roll
    play.tell(
        replace(report_of(play.game, roll), again=roll.is_logged and old.verdict != roll.verdict)
    )
    return replace(roll, is_logged=True)
