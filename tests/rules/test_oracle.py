"""Chances to hit and damage, from every way that the dice can fall, against icepool."""

from collections import Counter
from fractions import Fraction

import pytest
from icepool import d4, d6, d8, d20

from tracker.audience.viewer import Viewer
from tracker.language.parser import parse
from tracker.language.scope import Scope
from tracker.rules import engine
from tracker.rules.core.state import NO_LIBRARY
from tracker.rules.engine import World
from tracker.rules.rolls.moves import ApplyLines


def damage_taken(table, line):
    """Its exact distribution, by playing the line with each sequence of faces."""
    world = World(table.game, NO_LIBRARY)
    board = table.campaign.board(Viewer.GM)
    move = parse(line, Scope(board, lambda: board, lambda: NO_LIBRARY)).request
    chances, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        left = list(faces)

        def die(sides, left=left):
            if not left:
                raise LookupError(sides)
            return left.pop(0)

        try:
            rolled = engine.apply(world, move, die, 100, False)
            after = engine.apply(rolled.world, ApplyLines(), die, 200, False).world.game
        except LookupError as more:
            (sides,) = more.args
            waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
        else:
            chances[after.lineup[-1].wounds] += chance
    return dict(chances)


def attack(roll, needs, hit, crit=None, miss=0):
    crit = hit if crit is None else crit
    return roll.map(lambda face: crit if face == 20 else hit if 1 < face >= needs else miss)


CASES = {
    "d20": ("", "", "attack A B", attack(d20, 11, d6 + 2)),
    "5e": ("", "", "attack A B", attack(d20, 11, d6 + 2, 2 @ d6 + 2)),
    "5e prone, resists": (
        "resist=fire", "effect B prone", "attack A B",
        attack(d20.highest(2), 11, (d6 + 2) // 2, (2 @ d6 + 2) // 2),
    ),
    "5e blessed": (
        "", "effect A bless hit=1d4", "attack A B",
        d4.map(lambda more: attack(d20, 11 - more, d6 + 2, 2 @ d6 + 2)),
    ),
    "5e save": (
        "dex=14 weak=cold", "", "save B dex 15 2d4 cold",
        d20.map(lambda face: (2 @ d4) // 2 * 2 if face + 2 >= 15 else (2 @ d4) * 2),
    ),
    "5e-2024 exhausted, poisoned": (
        "", "effect A exhaustion 2; effect A poisoned", "attack A B",
        attack(d20.lowest(2), 15, d6 + 2, 2 @ d6 + 2),
    ),
    "4e": (
        "saves=ref13 resist=fire2", "effect B dazed", "attack A B vs ref miss half",
        attack(d20, 7, d6, 6, d6 // 2),
    ),
    "4e out of reach": ("ac=30", "", "attack A B", attack(d20, 99, 0, d6 + 2)),
    "old-school": ("ac=4", "edit A attack= hd=3+1 damage=1d8", "attack A B", attack(d20, 12, d8)),
    "old-school save": (
        "hd=8", "", "save B spells 2d4", d20.map(lambda f: (2 @ d4) // 2 if f >= 12 else 2 @ d4),
    ),
    "mutant-future mental": (
        "wil=15", "edit A attack= wil=12", "attack A B vs wil", attack(d20, 13, d6 + 2),
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_the_referee_agrees_with_icepool(table, case):
    fields, lines, line, expected = CASES[case]
    table.do(f"set system {case.split()[0]}", "add A attack=+4 damage=1d6+2/fire")
    table.do(f"add B hp=99 ac=15 {fields}", *filter(None, lines.split("; ")))
    assert damage_taken(table, line) == {each: expected.probability(each) for each in expected}
