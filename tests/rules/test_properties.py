"""What holds through any game."""

import random
from collections import Counter

import pytest

from support.random_play import Recipes, attempt, random_game
from tracker.campaign import Campaign
from tracker.rules.effects.events import ConcentrationEnded, EffectEnded
from tracker.rules.health.events import Healed
from tracker.rules.house.events import Spent
from tracker.rules.house.uses import USES
from tracker.rules.pools.points import RESOLVE, pools_of
from tracker.rules.time.events import DaysPassed, Rested, Waited
from tracker.rules.turns.events import Delayed, FightEnded, RoundBegan

seeds = pytest.mark.parametrize("seed", range(12))


@seeds
def test_nobody_passes_three_resolve_a_round_or_mixes_a_roll_and_a_special(tmp_path, seed):
    renewals = (RoundBegan, FightEnded, Rested, DaysPassed, Waited)
    spent, kinds = Counter(), set()
    for table, line in random_game(tmp_path, seed, 300):
        before, result = table.game, attempt(table, line)
        is_new_roll = not before.fight and line.startswith(("check", "attack", "rolled", "retry"))
        if result and (is_new_roll or table.game.clock != before.clock):
            spent, kinds = Counter(), set()
        for event in result.entry.events if result else ():
            if isinstance(event, renewals):
                spent, kinds = Counter(), set()
            elif isinstance(event, Spent) and USES[event.use].pool == RESOLVE:
                spent[event.who.id] += event.points
                kinds.add((event.who.id, USES[event.use].kind))
                assert spent[event.who.id] <= 3
                assert not {(event.who.id, "roll"), (event.who.id, "special")} <= kinds


@seeds
def test_no_owed_roll_is_lost_or_asked_twice(tmp_path, seed):
    answered = set()
    for table, line in random_game(tmp_path, seed, 300):
        if not answered:
            attempt(
                table, "save Raln,Nokyal " + Recipes(random.Random(0), table.game).saving_throw()
            )
        before, result = table.game, attempt(table, line)
        game = table.game
        owed = {roll.id for roll in game.rolls if roll.stage == "owed"}
        assert not owed & answered
        answered |= {roll.id for roll in game.rolls if roll.stage != "owed"}
        left = {roll.id for roll in game.rolls}
        for roll in before.rolls:
            if roll.stage == "owed" and roll.id not in left and not line.startswith("amend"):
                assert _cannot_matter(roll, game, result.entry.events), line
    assert answered


def _cannot_matter(roll, game, events):
    roller = game.creatures.get(roll.who)
    if roller is None or roller.dead:
        return True
    told = {type(event) for event in events}
    if roll.kind == "death":
        return roller.health != "dying" or not game.settings.has_death_saves or Healed in told
    hangs_on_a_caster = roll.stakes.effect and roll.stakes.effect.conc
    if roll.kind == "concentration" or hangs_on_a_caster:
        return ConcentrationEnded in told or (hangs_on_a_caster or roll.who) not in game.focus
    return bool(roll.stakes.ends) and EffectEnded in told


@seeds
def test_refusals_undo_redo_and_loading_all_keep_the_state(tmp_path, seed):
    def world(campaign):
        return campaign.game, campaign.save.library()

    for table, line in random_game(tmp_path, seed, 120):
        before, saved = world(table.campaign), table.saved_bytes
        if attempt(table, line) is None:
            assert (world(table.campaign), table.saved_bytes) == (before, saved)
            continue
        after = world(table.campaign)
        assert world(Campaign(tmp_path)) == after
        table.do("undo")
        assert world(table.campaign) == before
        table.do("redo")
        assert world(table.campaign) == after


@pytest.mark.parametrize("seed", range(30))
def test_next_gives_each_able_creature_exactly_one_turn_a_round(tmp_path, seed):
    finished, owed, rounds = Counter(), set(), 0
    for table, line in random_game(tmp_path, seed, 300):
        before = table.game
        result = attempt(table, line)
        game = table.game
        if result is None:
            continue
        if line in ("next group", "start") or line.startswith(("turn", "start")):
            finished, owed = Counter(), set()
            continue
        if line == "next" and before.turn:
            finished[before.turn] += 1
            assert finished[before.turn] == 1
        if line.startswith("delay"):
            owed -= {each.who.id for each in result.entry.events if isinstance(each, Delayed)}
        owed &= {creature.id for creature in game.lineup if creature.able}
        if game.round != before.round:
            assert game.round is None or owed <= finished.keys()
            finished, rounds = Counter(), rounds + 1
            owed = {creature.id for creature in game.lineup if creature.able and game.fight}
    assert rounds > 1


@seeds
def test_hit_points_and_pools_keep_to_their_range_even_when_overruled(tmp_path, seed):
    for table, line in random_game(tmp_path, seed, 250):
        attempt(table, line.replace(" ", "! ", 1) if seed % 2 else line)
        game = table.game
        for each in game.lineup:
            assert all(0 <= pool.now <= pool.size for pool in pools_of(each, game.settings))
            assert each.wounds >= 0 and each.temp_hp >= 0
            assert each.death_successes < 3 and (each.death_failures < 3 or each.dead)
            assert game.settings.dying != "5e" or (each.hp or 0) >= 0
