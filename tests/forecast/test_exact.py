"""The forecast against answers that are worked out exactly."""

from collections import Counter
from functools import cache
from itertools import pairwise
from math import sqrt

import icepool
import pytest
from icepool import d, d4, d6, d8, d20

from support.boards import Board
from tracker.forecast import weighing
from tracker.forecast.chances import Totals
from tracker.forecast.effort import Effort
from tracker.forecast.odds import Bookmaker
from tracker.forecast.profiles import Profiles
from tracker.rules.core.notation import tree_of


def swing(needs, plain, critical):
    return d20.map(lambda face: critical if face == 20 else plain if face >= needs else 0)


def exact_duel(hero_hp, hero, foe_hp, foe):
    """The chance to win and the mean of the rounds, if the hero goes first."""
    hero, foe = ({n: float(die.probability(n)) for n in die} for die in (hero, foe))

    @cache
    def from_here(mine, theirs):
        win, rounds, nothing = 0, 1, hero[0] * foe[0]
        for dealt in hero:
            if dealt >= theirs:
                win += hero[dealt]
                continue
            for taken in foe:
                if (dealt or taken) and taken < mine:
                    chance, later = (
                        hero[dealt] * foe[taken],
                        from_here(mine - taken, theirs - dealt),
                    )
                    win, rounds = win + chance * later[0], rounds + chance * later[1]
        return win / (1 - nothing), rounds / (1 - nothing)

    return from_here(hero_hp, foe_hp)


@pytest.mark.parametrize(
    ("system", "hero", "foe", "heros_swing", "foes_swing"),
    [
        ("5e", "ac=16 attack=+5", "ac=13 attack=+5",
         swing(8, d8 + 2, 2 @ d8 + 2), swing(11, 2 @ d6, 4 @ d6)),
        ("5e-2024", "ac=16 attack=+5", "ac=13 attack=+5",
         swing(8, d8 + 2, 2 @ d8 + 2), swing(11, 2 @ d6, 4 @ d6)),
        ("d20", "ac=16 attack=+5", "ac=13 attack=+5",
         swing(8, d8 + 2, d8 + 2), swing(11, 2 @ d6, 2 @ d6)),
        ("4e", "ac=16 attack=+5", "ac=13 attack=+5", swing(8, d8 + 2, 10), swing(11, 2 @ d6, 12)),
        ("old-school", "ac=3", "ac=6 hd=3", swing(13, d8 + 2, d8 + 2), swing(14, 2 @ d6, 2 @ d6)),
        ("mutant-future", "ac=3 thac0=17", "ac=6 hd=3",
         swing(11, d8 + 2, d8 + 2), swing(14, 2 @ d6, 2 @ d6)),
    ],
)  # fmt: skip
def test_a_duel(monkeypatch, system, hero, foe, heros_swing, foes_swing):
    monkeypatch.setattr(weighing, "FIGHTS", 10_000)
    board = Board(
        f"set system {system}",
        "set initiative d20",
        f"add Raln pc hp=14 damage=1d8+2 init=20 {hero}",
        f"add Brute hp=20 damage=2d6 init=1 {foe}",
    )
    win, rounds = exact_duel(14, heros_swing, 20, foes_swing)
    outcome = board.outcome()
    assert 0.3 < win < 0.8
    assert outcome.win == pytest.approx(win, abs=3.5 * sqrt(0.25 / 10_000))
    assert outcome.drop == pytest.approx(1 - outcome.win)
    assert outcome.rounds == pytest.approx(rounds, rel=0.02)


@pytest.mark.parametrize(
    ("initiative", "hero", "foe", "first"),
    [
        ("d20", "mod=4", "", (d20 + 4 >= d20).probability(True)),
        ("d20", "", "mod=4", (d20 > d20 + 4).probability(True)),
        ("d20", "init=15", "mod=1", (d20 + 1 < 15).probability(True)),
        ("sides", "", "", (d6 >= d6).probability(True)),
    ],
)
def test_counts_that_are_not_set_are_rolled(monkeypatch, initiative, hero, foe, first):
    monkeypatch.setattr(weighing, "FIGHTS", 10_000)
    board = Board(
        "set system 5e",
        f"set initiative {initiative}",
        f"add Raln pc hp=5 saves=+0 {hero}",
        f"add Brute hp=5 saves=+0 {foe}",
        "action all Doom save dex 99 10",
    )
    assert board.outcome().win == pytest.approx(float(first), abs=0.018)


@pytest.mark.parametrize(
    ("notation", "die", "error"),
    [
        ("3d6+2", 3 @ d6 + 2, 1e-12),
        ("(2d6+3)/2", (2 @ d6 + 3) // 2, 1e-12),
        ("1d4*1d6-1d8", d4 * d6 - d8, 1e-12),
        ("26d6", 26 @ d6, 1e-12),
        ("5d100", 5 @ d(100), 0.01),
        ("4d6dl1", d6.highest(4, 3), 0.025),
        ("2d6ro2", 2 @ d6.reroll([1, 2], depth=1), 0.025),
        ("1d6!", d6.explode(depth=6), 0.025),
    ],
)
def test_what_dice_come_to(notation, die, error):
    totals = Totals(Effort()).of(tree_of(notation))
    for most in die:
        up_to = sum(chance for total, chance in totals.items() if total <= most)
        assert up_to == pytest.approx(float(die.probability("<=", most)), abs=error)


def every_way(board, play):
    """Each result of `play` over every run of faces that the dice could show."""
    results, runs = Counter(), [((), 1.0)]
    while runs:
        given, chance = runs.pop()
        faces = list(given)

        def die(sides, given=given, chance=chance, faces=faces):
            if not faces:
                runs.extend(((*given, face + 1), chance / sides) for face in range(sides))
                raise LookupError
            return faces.pop(0)

        again = board.copy()
        again.die = die
        try:
            result = play(again)
        except LookupError:
            continue
        results[result] += chance
    return results


@pytest.mark.parametrize(
    ("system", "action", "line"),
    [
        ("5e", "attack +5 1d3+1 slashing plus 1d2 fire", "edit Ogre resist=fire"),
        ("5e", "attack +5 1d2 fire plus 1d2 fire", "edit Ogre resist=fire"),
        ("5e", "attack +5 1d4-2", "effect Raln blessed hit=1d2"),
        ("5e", "attack +5 1d2 cold", "effect Ogre paralyzed weak=cold"),
        ("5e", "attack +5 ranged 3", "effect Ogre prone"),
        ("5e", "attack +5 1d3", "edit Raln,Ogre attack-type=fire weak=fire"),
        ("5e", "attack +5 2 then save con 12 5 poison", "edit Ogre weak=poison"),
        ("5e", "save dex 15 1d2 fire", "edit Ogre magic-resistance=yes"),
        ("5e", "save dex 5 1d6 fire negates", "effect Ogre stunned"),
        ("d20", "save ref 30 1d6 fire", "effect Ogre shield resist=all2"),
        ("4e", "attack +2 vs ref 1d6+3 miss half", "effect Raln weakened"),
        ("4e", "attack -9 1d6+3 miss half", "edit Ogre hp=1"),
        ("old-school", "save breath 1d6", "edit Ogre hd=5 saves="),
        ("mutant-future", "attack vs wil 1d6", "edit Raln wil=15"),
    ],
)
def test_each_blow_has_the_referees_own_chances(system, action, line):
    board = Board(
        f"set system {system}",
        "set rules none",
        "add Raln pc hp=20 ac=10 wil=12",
        f"add Ogre hp=99 ac=14 wil=9 saves={'ref13' if system == '4e' else '+2'}",
        f"action Raln Smash {action}",
        line,
    )
    profiles = Profiles(board.game, Bookmaker(Effort()))
    harm = profiles.of(board["Raln"]).usual[0][profiles.of(board["Ogre"])].harm
    shares = [high - low for low, high in pairwise([0, *harm.bounds, 1])]
    forecast = {amount: share for (amount, _), share in zip(harm.values, shares, strict=True)}

    def wounds(board):
        board.do("attack Raln Ogre Smash")
        while board.game.rolls:
            board.do("apply")
        return board["Ogre"].wounds

    played = every_way(board, wounds)
    assert len(played) > 1 and forecast == pytest.approx(dict(played))


def test_resolve_is_added_to_a_save_that_falls_just_short(monkeypatch):
    monkeypatch.setattr(weighing, "FIGHTS", 10_000)
    board = Board(
        "set system 5e",
        "add Raln pc level=8 hp=5 saves=+0 resolve=2 init=1",
        "add Hexer hp=5 saves=+0 init=20",
        "action Hexer Doom save con 18 10 negates",
        "action Raln Smite save con 99 10",
    )
    point = icepool.highest(d6, d6)
    saved = d20.map(lambda face: face + 2 @ point >= 18 if face >= 12 else False).probability(True)
    outcomes = {each.pools: each.win for each in board.forecast().outcomes}
    assert outcomes == pytest.approx({True: float(saved), False: 0.15}, abs=0.018)


def test_an_encounters_number_and_hit_points_are_rolled_for_each_fight(monkeypatch):
    monkeypatch.setattr(weighing, "FIGHTS", 3_000)
    board = Board(
        "set system 5e",
        "add Raln pc hp=999 ac=10",
        "action Raln Smite save con 99 1",
        "prepare Nest 1d4 Nibbler hp=1d3 attack=+0 damage=1 saves=+0 cr=1/8",
    )
    assert board.outcome("Nest").rounds == pytest.approx(2.5 * 2, rel=0.03)
    assert board.forecast("Nest").budget.xp == pytest.approx(2.5 * 25, abs=0.5)
