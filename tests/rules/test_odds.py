"""The odds against icepool, which plays the rule out as a Markov chain of its own."""

from itertools import product

import icepool
import pytest


def oracle(bonus, dc, will, opposing_will=0, margin=0, under=False):
    def roll(state, face):
        outcome, margin, will, opposing_will = state
        if outcome:
            return state
        margin += dc - face - bonus if under else face + bonus - dc
        if -10 <= margin < 0 and will:
            return 0, margin, will - 1, opposing_will
        if 0 <= margin <= 10 and opposing_will:
            return 0, margin, will, opposing_will - 1
        return (1 if margin >= 0 else -1), 0, 0, 0

    states = icepool.Die([(0, margin, will, opposing_will)])
    for _ in range(will + opposing_will + 1):
        states = icepool.map(roll, states, icepool.d20, star=False)
    return float(states.marginals[0].probability(1))


@pytest.mark.parametrize(("will", "percent"), [(0, 50), (1, 61), (2, 67), (3, 70)])
def test_plus_seven_against_dc_18(table, will, percent):
    table.do(
        f"add A pc will={will}", "add B ally will=1", "check A 18 dc 18 vs B bonus 7", "extend B"
    )
    assert round(100 * table.lanes[0]["chance_to_win"]) == percent


@pytest.mark.parametrize("under", [False, True])
def test_the_chance_to_win_a_struggle(table, under):
    table.do("add A pc", "add B")
    for bonus, miss, will, opposing in product((-3, 2, 9), (1, 10), (0, 1, 3), (0, 2)):
        total = 14 + (miss if under else -miss)
        table.do(f"edit A will={will + 1}", f"edit B will={opposing}", "rest long")
        table.do(f"check A {total} dc 14 vs B bonus {bonus}{' under' * under}")
        offered = table.lanes[0]
        table.do("extend A")
        expected = pytest.approx(oracle(bonus, 14, will, opposing, -miss, under))
        assert offered["chance_to_win"] == table.lanes[0]["chance_to_win"] == expected
        assert table.lanes[0]["face_needed"] == table.lanes[0]["dc"] - bonus
        table.do("concede A")


@pytest.mark.parametrize(("level", "dice"), [(1, 1), (8, 2), (15, 3)])
def test_the_chance_that_resolve_turns_a_check(table, level, dice):
    table.do(f"add A pc level={level} wil=14")
    point = icepool.d6.highest(dice)
    for short in range(1, 20):
        table.do(f"check A {20 - short} dc 20")
        expected = [float((points @ point).probability(">=", short)) for points in (1, 2, 3)]
        assert table.lanes[-1]["resolve_chances"] == pytest.approx(expected)
