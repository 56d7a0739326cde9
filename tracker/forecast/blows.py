"""Attacks in a simulated fight: whom they are aimed at, and what they do."""

from bisect import bisect
from collections.abc import Callable, Iterable
from operator import attrgetter
from random import Random

from tracker.forecast.effort import Effort
from tracker.forecast.fighters import Fighter, Side
from tracker.forecast.odds import Odds
from tracker.forecast.profiles import Swing
from tracker.rules.house.uses import RESOLVE_A_ROUND, dice_a_point

LEAST_CAUGHT, MOST_CAUGHT = 2, 6
MOST_LOOKED_AT = 12  # For a target that can be hurt.
WORTH_RESOLVE = 6  # A save that falls short by no more.
STEPS_WITH_CARE = 20

HP = attrgetter("hp")


def caught_of(side: Side, swing: Swing) -> int:
    standing = len(side.standing)
    if not swing.is_for_several:
        return 1
    return min(standing, MOST_CAUGHT, max(LEAST_CAUGHT, (standing + 1) // 2))


def worth_of(swings: Iterable[Swing], side: Side) -> float:
    """The damage to expect, against the first that stand."""
    return sum(
        swing[target.profile].mean
        for swing in swings
        for target in side.standing[: caught_of(side, swing)]
    )


class Blows:
    def __init__(self, effort: Effort, on_drop: Callable[[Fighter], None]) -> None:
        self.dice = Random()
        self.round = 0
        self._effort, self._on_drop = effort, on_drop

    def rank(self, side: Side) -> None:
        """After a change that may leave another the weakest."""
        if not side.spreads:
            self._effort.spend(len(side.standing) // 10)
            side.standing.sort(key=HP)

    def strike(self, swings: Iterable[Swing], side: Side) -> None:
        """Most of a forecast's time is spent here."""
        standing, random, spreads = side.standing, self.dice.random, side.spreads
        for swing in swings:
            if not standing:
                return
            target = standing[int(random() * len(standing))] if spreads else standing[0]
            odds = swing[target.profile]
            if not (odds.mean and swing.is_plain):
                self._strike_with_care(swing, side, target)
                continue
            harm = odds.harm
            amount, burns = harm.values[bisect(harm.bounds, random())]
            if amount >= target.hp or burns or target.temp_hp:
                self.hurt(target, amount, burns)
            else:
                target.hp -= amount

    def _strike_with_care(self, swing: Swing, side: Side, first: Fighter) -> None:
        """A save, an attack on several, or one that cannot hurt its first choice."""
        count = min(MOST_LOOKED_AT, len(side.standing))
        self._effort.spend(STEPS_WITH_CARE + 2 * count)
        others = self.dice.sample(side.standing, count) if side.spreads else side.standing[:count]
        targets = [each for each in dict.fromkeys([first, *others]) if swing[each.profile].mean]
        if not targets:
            return
        damage_roll = self.dice.random()
        for target in targets[: caught_of(side, swing)]:
            self.suffer(target, swing[target.profile], damage_roll)
        self.rank(side)

    def suffer(self, target: Fighter, odds: Odds, damage_roll: float) -> None:
        verdict, short_by = odds.verdicts.at(self.dice.random())
        if 0 < short_by <= WORTH_RESOLVE and self._resolve_turns(target, short_by):
            verdict = "saved"
        self.hurt(target, *odds.harm_by_verdict[verdict].at(damage_roll))

    def _resolve_turns(self, roller: Fighter, short_by: int) -> bool:
        if roller.resolved_in == self.round:
            return False
        for _ in range(min(RESOLVE_A_ROUND, roller.resolve)):
            roller.resolve, roller.resolved_in = roller.resolve - 1, self.round
            short_by -= max(self.dice.randint(1, 6) for _ in range(dice_a_point(roller.creature)))
            if short_by <= 0:
                return True
        return False

    def hurt(self, target: Fighter, amount: int, burns: bool) -> None:
        if target.temp_hp:
            absorbed = min(amount, target.temp_hp)
            target.temp_hp, amount = target.temp_hp - absorbed, amount - absorbed
        if burns:
            target.is_burnt = True
        hp = target.hp
        target.hp = hp - amount
        if amount >= hp > 0:
            target.side.standing.remove(target)
            self._on_drop(target)
