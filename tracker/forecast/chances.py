"""The chance of each thing that dice can come to, and drawing from such chances."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate
from operator import add
from random import Random
from typing import Any, Generic, TypeVar

from tracker.forecast.effort import Effort
from tracker.rules.core.dice import Dice
from tracker.rules.core.notation import OPERATORS, Group, Sum, Tree

T = TypeVar("T", bound=int | tuple[Any, ...])
Chances = dict[T, float]

MOST_VALUES = 256
MOST_EXACT_TOTAL = 500
SAMPLED_ROLLS, SAMPLED_DICE = 4_000, 20_000


class Table(Generic[T]):
    """Its values rise, so one fraction can stand for the same roll in several tables."""

    __slots__ = ("bounds", "values")

    def __init__(self, chances: Chances[T]) -> None:
        self.values: list[T] = sorted(chances)
        self.bounds: list[float] = list(accumulate(chances[value] for value in self.values[:-1]))

    def at(self, fraction: float) -> T:
        return self.values[bisect(self.bounds, fraction)]


def gathered(cases: Iterable[tuple[T, float]]) -> Chances[T]:
    chances: defaultdict[T, float] = defaultdict(float)
    for value, chance in cases:
        chances[value] += chance
    return chances


def combined(
    left: Chances[T], right: Chances[T], join: Callable[[T, T], T], effort: Effort
) -> Chances[T]:
    effort.spend(len(left) * len(right))
    return _thinned(
        gathered((join(a, b), p * q) for a, p in left.items() for b, q in right.items())
    )


def _thinned(chances: Chances[T]) -> Chances[T]:
    if len(chances) <= MOST_VALUES:
        return chances
    table, share = Table(chances), 1 / MOST_VALUES
    return gathered((table.at((index + 0.5) * share), share) for index in range(MOST_VALUES))


class Totals:
    """What dice come to, worked out once for each."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._known: dict[Tree, Chances[int]] = {}

    def of(self, tree: Tree) -> Chances[int]:
        if isinstance(tree, int):
            return {tree: 1.0}
        if tree not in self._known:
            self._known[tree] = self._of_sum(tree) if isinstance(tree, Sum) else self._of_dice(tree)
        return self._known[tree]

    def _of_sum(self, tree: Sum) -> Chances[int]:
        return combined(self.of(tree.left), self.of(tree.right), OPERATORS[tree.sign], self._effort)

    def _of_dice(self, group: Group) -> Chances[int]:
        dice, sides = group.dice, group.sides
        if group != Group(dice, sides, dice) or dice * sides > MOST_EXACT_TOTAL:
            return self._sampled(group)
        if dice == 1:
            return dict.fromkeys(range(1, sides + 1), 1 / sides)
        some, rest = (self.of(Group(n, sides, n)) for n in (dice // 2, dice - dice // 2))
        return combined(some, rest, add, self._effort)

    def _sampled(self, group: Group) -> Chances[int]:
        """Dice that explode, are dropped, are rolled again or are very many."""
        rolls, die = min(SAMPLED_ROLLS, SAMPLED_DICE // group.dice), partial(Random(0).randint, 1)
        totals = []
        for _ in range(rolls):
            self._effort.spend(15 + 2 * group.dice)
            totals.append(Dice(die).roll(group).total)
        return _thinned(gathered((total, 1 / rolls) for total in totals))
