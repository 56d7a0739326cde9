"""The forecast: the budget, and the fight played out four ways."""

from collections import Counter
from typing import NamedTuple

from tracker.forecast.battle import MOST_ROUNDS, Battle, Outcome, Targeting
from tracker.forecast.budget import Budget, budget_of
from tracker.forecast.effort import TRIAL_STEPS, USUAL_STEPS, Effort, Pause, TooLarge
from tracker.forecast.gaps import Gap, gaps_in
from tracker.forecast.odds import Bookmaker
from tracker.forecast.omissions import Omission, kind_name, left_out_of_budget, left_out_of_fight
from tracker.forecast.profiles import Profiles
from tracker.forecast.staging import Stage, stage_of
from tracker.rules.core.notation import Amount
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Encounter, Game

FIGHTS = 1_000
FEWEST_FIGHTS = 2
FEWEST_TRIALS = 8
TARGETINGS: tuple[Targeting, ...] = ("spread", "focus")


class Forecast(NamedTuple):
    encounter: str  # Empty for the board.
    foes: list[tuple[Amount, str]]
    is_under_way: bool
    budget: Budget | None
    left_out: list[Omission]
    gaps: list[Gap]
    resolve: int = 0
    will: int = 0
    fights: int = 0  # For each outcome.
    outcomes: tuple[Outcome, ...] = ()


def forecast(
    game: Game,
    next_id: int,
    encounter: Encounter | None = None,
    seed: int = 0,
    pause: Pause = lambda: None,
) -> Forecast:
    stage, bookmaker = stage_of(game, encounter, next_id), Bookmaker(Effort(pause))
    if not any(creature.is_up for creature in stage.party):
        raise Refusal("Nobody in the party stands. Add a PC, or heal one.")
    name, is_under_way = encounter.name if encounter else "", stage.game.fight is not None
    found = Forecast(name, _foes_by_kind(stage), is_under_way, None, [], [])
    left_out: list[Omission] = []
    try:
        if budget := budget_of(stage, bookmaker.totals):
            found = found._replace(budget=budget)
            left_out += left_out_of_budget(stage, budget)
        profiles = Profiles(stage.game, bookmaker)
        if gaps := gaps_in(stage, profiles):
            found = found._replace(gaps=gaps)
        else:
            found = _played(found, Battle(stage, profiles, bookmaker), bookmaker, seed)
            left_out += left_out_of_fight(stage, profiles)
    except TooLarge:
        pass
    if encounter and any(not each.in_party and each.is_up for each in game.lineup):
        left_out.append(Omission("the foes on the board"))
    if any(outcome.unfinished for outcome in found.outcomes):
        left_out.append(Omission(f"what follows round {MOST_ROUNDS}"))
    return found._replace(left_out=list(dict.fromkeys(left_out)))


def _foes_by_kind(stage: Stage) -> list[tuple[Amount, str]]:
    rolled = {
        each: line for line in stage.arrivals if isinstance(line.number, str) for each in line.ids
    }
    fixed = Counter(kind_name(foe) for foe in stage.foes if foe.id not in rolled)
    by_dice = {rolled[foe.id]: kind_name(foe) for foe in stage.foes if foe.id in rolled}
    return [
        *((number, name) for name, number in fixed.items()),
        *((line.number, name) for line, name in by_dice.items()),
    ]


def _played(found: Forecast, battle: Battle, bookmaker: Bookmaker, seed: int) -> Forecast:
    resolve, will = battle.party_pools
    fights = _affordable(battle, bookmaker, runs=len(TARGETINGS) * (2 if resolve or will else 1))
    without = [battle.outcome(targeting, False, fights, seed) for targeting in TARGETINGS]
    with_pools = [
        battle.outcome(each.targeting, True, fights, seed)
        if resolve or will
        else each._replace(pools=True)
        for each in without
    ]
    return found._replace(
        resolve=resolve, will=will, fights=fights, outcomes=(*with_pools, *without)
    )


def _affordable(battle: Battle, bookmaker: Bookmaker, runs: int) -> int:
    """Trial fights have dice of their own, so that the count depends on the board alone.

    The first ones cost more than later ones will, as they work out the odds.
    """
    effort, trials = bookmaker.effort, 1
    while True:
        steps, asked = effort.steps, bookmaker.asked
        for targeting in TARGETINGS:
            battle.outcome(targeting, False, trials, seed=trials)
        fights = USUAL_STEPS * trials * len(TARGETINGS) // (runs * (effort.steps - steps))
        is_known = trials >= FEWEST_TRIALS and (fights >= FIGHTS or asked == bookmaker.asked)
        if is_known or effort.steps + 2 * (effort.steps - steps) > TRIAL_STEPS:
            return max(FEWEST_FIGHTS, min(FIGHTS, int(float(f"{fights:.1g}"))))
        trials *= 2
