"""Chances, worked out over every face of the dice and never sampled."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

WORST_EXTENDABLE = 10
MOST_WILL = 40  # On both sides together. Past this the sum would keep a key waiting.


class Contest(NamedTuple):
    """What stays the same through a struggle."""

    face_needed: int  # To meet the base DC, counting high as good.
    will_size: int = 0
    naturals: bool = False


@lru_cache(maxsize=256)
def chance_of_adding(needed: int, points: int, dice_a_point: int) -> float:
    """That `points` of Resolve come to `needed` or more."""
    ways = Counter({0: 1})
    for _ in range(points):
        sums: Counter[int] = Counter()
        for total, count in ways.items():
            for best in range(1, 7):
                sums[total + best] += count * (best**dice_a_point - (best - 1) ** dice_a_point)
        ways = sums
    return sum(count for total, count in ways.items() if total >= needed) / ways.total()


@lru_cache(maxsize=16_384)
def chance_to_win(contest: Contest, penalty: int, will: int, opposing_will: int) -> float:
    """That the roller wins in the end, if each loser pays for as long as it can."""
    if contest.face_needed >= 20 and penalty < 0:
        return 0.0  # No face gains ground. This also ends a run of natural 20s that miss.
    wins = 0.0
    for face in range(1, 21):
        margin = face - contest.face_needed + penalty
        left = will
        if contest.naturals and face in (1, 20):
            left = min(will + 1, contest.will_size) if face == 20 else max(will - 1, 0)
        extendable = abs(margin) <= WORST_EXTENDABLE
        if margin >= 0 and extendable and opposing_will:
            wins += chance_to_win(contest, margin, left, opposing_will - 1)
        elif margin >= 0:
            wins += 1
        elif extendable and left:
            wins += chance_to_win(contest, margin, left - 1, opposing_will)
    return wins / 20
