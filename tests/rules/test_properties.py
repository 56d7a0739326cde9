"""What holds through any game."""

from collections import Counter

import pytest

from support.random_play import attempt, random_game
from tracker.campaign import Campaign
from tracker.rules.house.events import Spent
from tracker.rules.house.uses import USES
from tracker.rules.pools.points import RESOLVE, pools_of
from tracker.rules.time.events import DaysPassed, Rested
from tracker.rules.turns.events import FightEnded, RoundBegan

seeds = pytest.mark.parametrize("seed", range(12))


@seeds
def test_pools_stay_within_zero_and_their_maximum_even_when_overruled(tmp_path, seed):
    for table, line in random_game(tmp_path, seed, 250):
        attempt(table, line.replace(" ", "! ", 1) if seed % 2 else line)
        game = table.game
        assert all(0 <= p.now <= p.size for c in game.lineup for p in pools_of(c, game.settings))


@seeds
def test_nobody_passes_three_resolve_a_round_or_mixes_a_roll_and_a_special(tmp_path, seed):
    renewals = (RoundBegan, FightEnded, Rested, DaysPassed)
    spent, kinds = Counter(), set()
    for table, line in random_game(tmp_path, seed, 300):
        result = attempt(table, line)
        for event in result.entry.events if result else ():
            if isinstance(event, renewals):
                spent, kinds = Counter(), set()
            elif isinstance(event, Spent) and USES[event.use].pool == RESOLVE:
                spent[event.who.id] += event.points
                kinds.add((event.who.id, USES[event.use].kind))
                assert spent[event.who.id] <= 3
                assert not {(event.who.id, "roll"), (event.who.id, "special")} <= kinds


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
        if line == "next" and before.turn:
            finished[before.turn] += 1
            assert finished[before.turn] == 1
        if line.startswith("delay"):
            owed.discard(result.entry.events[0].who.id)
        owed &= {creature.id for creature in game.lineup if creature.able}
        if game.round != before.round:
            assert game.round is None or owed <= finished.keys()
            finished, rounds = Counter(), rounds + 1
            owed = {creature.id for creature in game.lineup if creature.able and game.fight}
    assert rounds > 2
