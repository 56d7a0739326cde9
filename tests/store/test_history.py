import re

import pytest

from support.random_play import attempt, random_game
from support.table import Table
from tracker.audience.viewer import Viewer
from tracker.rules.core.state import Game


def test_undo_reaches_a_thousand_steps_back_across_restarts(table):
    table.do("add A hp=9999", *["damage A 1"] * 1100)
    for _ in range(11):
        table.restart()
        table.do(*["undo"] * 100)
    assert table["A"]["hp"] == 9999
    table.do("undo")
    assert (table.game, table.refusal("undo")) == (Game(), "There is nothing to undo.")
    table.do(*["redo"] * 500, "heal A 9")
    assert (table["A"]["hp"], len(table.log())) == (9999 - 490, 501)
    assert "nothing to redo" in table.refusal("redo")


def test_undo_says_what_it_took_back(table):
    assert table.do("add A", "damage A 3", "undo") == "Undid: A takes 3."


@pytest.fixture
def slip(table):
    table.do("add A pc wil=14 hp=20 init=9", "add B hp=10 init=5", "add C hp=10 init=1", "start")
    return table


def test_a_strike_keeps_what_came_after_with_the_same_dice(slip):
    slip.faces = [2, 3, 6, 6]
    slip.do("damage B 4", "next", "damage B 2d6", "effect A prone 2", "strike 5")
    assert (slip["B"]["hp"], slip.effects("A"), slip.turn) == (5, ["prone"], (1, "B"))
    assert "B takes 4" not in " ".join(slip.log())
    assert "at 5 HP" in " ".join(slip.log())
    slip.do("undo")
    assert slip["B"]["hp"] == 1


def test_a_strike_mends_pools_timers_and_the_allowance(slip):
    slip.do("spend A roll 2", "spend A mental", "strike 5", "spend A attack")
    assert slip["A"]["pools"]["resolve"] == {"now": 5, "max": 7, "returns": [8, 8]}


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["damage A 25", "spend A stable"], "entry 6 would be refused. A is not dying"),
        (["damage B 10", "next", "damage A 1"], "entry 7 would fall on another turn"),
        (["edit A level=8", "spend A roll"], "entry 6 would need other dice"),
        (["add D", "add E", "damage D 1"], "entry 7 would be refused"),
    ],
)
def test_a_strike_is_refused_naming_the_entry(slip, lines, why):
    slip.do(*lines)
    assert why in re.sub(r" \(.*\) would", " would", slip.refusal("strike 5"))


def test_strikes_stack_and_reach_200_entries(slip):
    slip.do("damage A 1", "damage A 2", "damage A 4", "strike 6", "strike 5", "strike 7")
    assert slip["A"]["hp"] == 20
    assert "struck already" in slip.refusal("strike 6")
    slip.do("damage A 1", *["note x"] * 200)
    assert "last 200" in slip.refusal("strike 11")
    assert slip.do("strike s1") == "Struck out entry s1: Note: x."


@pytest.mark.parametrize(
    ("entry", "why"),
    [("5", "no entry 5 yet"), ("s1", "no entry s1 yet"), ("0", "such as 12"), ("x", "such as 12")],
)
def test_a_strike_needs_an_entry_of_the_log(slip, entry, why):
    assert why in slip.refusal(f"strike {entry}")


def test_both_series_of_numbers_follow_undo_and_redo(slip):
    slip.do("note a", "damage A 1", "note b", "undo", "undo", "undo", "redo")
    slip.restart()
    slip.do("note c", "damage A 2")
    labels = [entry.label for entry in slip.campaign.log(Viewer.GM)]
    assert labels == ["5", "s2", "s1", "4", "3", "2", "1"]


@pytest.mark.parametrize("seed", range(10))
def test_a_strike_equals_never_having_done_it(tmp_path, seed):
    """The twin does something harmless in its place, and gets the same dice."""
    with_slip, without = tmp_path / "a", tmp_path / "b"
    for folder, slip in ((without, "note nothing"), (with_slip, "temp Statue 5")):
        for step, (table, line) in enumerate(random_game(folder, seed, 60)):
            if step == 0:
                label = table.campaign.run(slip, Viewer.GM).entry.label
            attempt(table, line)
    struck = Table(with_slip)
    struck.do(f"strike {label}")
    assert struck.game == Table(without).game


def test_a_strike_renumbers_no_copy(table):
    table.do("add Goblin hp=7", "add Goblin hp=7", "add Goblin hp=7", "damage gob3 4", "strike 1")
    assert (table.names, table["Goblin 3"]["hp"]) == (["Goblin 2", "Goblin 3"], 3)


def test_a_strike_says_what_went_and_if_the_turn_moved(slip):
    said = slip.do("damage B 10", "next", "strike 5")
    assert said == "Struck out entry 5: B takes 10 and is down, at 0 HP. It is now B's turn."


def test_another_terminals_action_is_named_before_it_is_undone(table):
    table.do("add A hp=9")
    assert table.campaign.others_last_action(Viewer.TABLE) is None
    Table(table.folder).do("damage A 3")
    assert table.campaign.others_last_action(Viewer.TABLE).startswith("A takes 3")
    Table(table.folder).do("note the spy")
    assert table.campaign.others_last_action(Viewer.TABLE) == "something of the GM's."
    table.do("damage A 1")
    assert table.campaign.others_last_action(Viewer.TABLE) is None
