"""The order of each simulated round."""

from collections.abc import Callable, Hashable
from operator import attrgetter

from msgspec.structs import replace

from tracker.forecast.chances import Table, Totals
from tracker.forecast.fighters import Fighter
from tracker.forecast.staging import Stage
from tracker.rules.core.notation import tree_of
from tracker.rules.turns.order import group_of, rank_of

Group = tuple[Table[int], list[tuple[Fighter, float]]]  # One roll, and what each adds to it.

FINEST_COUNT = 0.01
_KEY = attrgetter("key")


class Initiative:
    def __init__(self, stage: Stage, fighters: list[Fighter], totals: Totals) -> None:
        game = stage.game
        self._settings, self._fighters, self._totals = game.settings, fighters, totals
        self.is_rolled_anew = game.settings.initiative != "d20"
        by_tie = sorted(fighters, key=lambda f: rank_of(replace(f.creature, init=0), game.settings))
        self._ties = {f: FINEST_COUNT * row / len(fighters) for row, f in enumerate(by_tie)}
        self._own_dice = {each: line for line in stage.arrivals if line.init for each in line.ids}
        self._first, self._later = self._groups(True), self._groups(False)
        self._is_settled = not self._own_dice and all(f.creature.init is not None for f in fighters)
        self._waiting: list[Fighter] | None = None
        if stage.is_mid_round:
            self._is_settled = True
            waiting = [f for f in fighters if f.creature.acted != game.clock]
            self._waiting = sorted(waiting, key=lambda f: f.creature.id != game.turn)

    def _groups(self, is_first: bool) -> list[Group]:
        settings, by_sides = self._settings, self._settings.initiative == "sides"
        counts = {f: f.creature.init for f in self._fighters if is_first}
        of_side = {f.side: count for f, count in counts.items() if by_sides and count is not None}
        groups: dict[Hashable, Group] = {}
        for fighter in self._fighters:
            creature, count = fighter.creature, counts.get(fighter)
            count = of_side.get(fighter.side) if count is None else count
            key: Hashable
            if is_first and (line := self._own_dice.get(creature.id)):
                key, dice, added = line, line.init, 0.0
            elif count is not None:
                key, dice, added = None, None, count
            else:
                key, dice = (group_of(settings, creature),), "d6" if by_sides else "d20"
                added = 0 if by_sides else creature.init_mod or 0
            if key not in groups:
                groups[key] = (Table(self._totals.of(tree_of(dice or 0))), [])
            groups[key][1].append((fighter, added + self._ties[fighter]))
        return list(groups.values())

    def first(self, random: Callable[[], float]) -> tuple[list[Fighter], list[Fighter]]:
        """Those who have a turn left in the first round, and the whole order."""
        order = self._fighters if self._is_settled else self._rolled(self._first, random)
        return order if self._waiting is None else self._waiting, order

    def anew(self, random: Callable[[], float]) -> list[Fighter]:
        return self._rolled(self._later, random)

    def _rolled(self, groups: list[Group], random: Callable[[], float]) -> list[Fighter]:
        for table, members in groups:
            roll = table.at(random())
            for fighter, added in members:
                fighter.key = roll + added
        return sorted(self._fighters, key=_KEY, reverse=True)
