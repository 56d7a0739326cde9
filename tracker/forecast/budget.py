"""The XP budget of SRD 5.2.1, a PC at a time."""

from typing import Literal, NamedTuple

from tracker.forecast.chances import Totals
from tracker.forecast.staging import Stage
from tracker.rules.core.blocks import xp_of
from tracker.rules.core.notation import tree_of

Difficulty = Literal["low", "moderate", "high", "beyond"]

_LOW = (50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600,
        1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400)  # fmt: skip
_MODERATE = (75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300,
             2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200)  # fmt: skip
_HIGH = (100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100,
         4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000)  # fmt: skip
TOP_LEVEL = len(_LOW)


class Budget(NamedTuple):
    levels: tuple[int, ...]
    low: int
    moderate: int
    high: int
    xp: int | None  # None if no foe has any.
    is_partial: bool  # Some foe's XP is not known.

    @property
    def difficulty(self) -> Difficulty | None:
        if self.xp is None:
            return None
        if self.xp <= self.moderate:
            return "low" if self.xp <= self.low else "moderate"
        return "high" if self.xp <= self.high else "beyond"


def budget_of(stage: Stage, totals: Totals) -> Budget | None:
    levels = tuple(each.level for each in stage.game.lineup if each.pc and not each.dead)
    if not (stage.game.settings.traits.has_xp_budget and levels):
        return None
    rows = [min(max(level, 1), TOP_LEVEL) - 1 for level in levels]
    low, moderate, high = (sum(column[row] for row in rows) for column in (_LOW, _MODERATE, _HIGH))
    presence = {}  # Where the number is rolled, the chance that each copy is there.
    for line in stage.arrivals:
        if isinstance(line.number, str):
            numbers = totals.of(tree_of(line.number)).items()
            for row, each in enumerate(line.ids):
                presence[each] = sum(chance for number, chance in numbers if number > row)
    known = {foe.id: xp for foe in stage.foes if (xp := xp_of(foe.block)) is not None}
    total = round(sum(xp * presence.get(each, 1) for each, xp in known.items()))
    return Budget(
        levels, low, moderate, high, total if known else None, len(known) < len(stage.foes)
    )
