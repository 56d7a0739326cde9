import random
import re

import pytest

from support.random_play import attempt, random_game
from support.table import Table
from tracker.audience.viewer import Viewer
from tracker.rules import engine
from tracker.rules.core.state import Game
from tracker.rules.health.moves import Heal
from tracker.store import recording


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


def test_a_strike_replays_an_overruled_limit_as_overruled(slip):
    slip.do("damage B 1", "spend A attack", "spend! A attack", "strike 5")
    assert slip.points("A", "resolve") == 5


def test_the_log_tells_an_entry_as_the_newest_strike_left_it(slip):
    slip.do("damage A 1", "damage A 2", "damage A 4", "strike 5", "strike 6")
    assert "A takes 4, at 16 HP." in slip.log()


def test_an_entry_that_a_strike_puts_back_as_it_first_was_is_told_so(slip):
    slip.do("damage A 2", "heal A 2", "damage A 4", "strike 6", "strike 5")
    assert "A takes 4, at 16 HP." in slip.log()


def test_a_strike_of_a_library_entry_leaves_the_rest_of_the_library(table):
    table.do("define Orc hp=5", "define Elf hp=3", "define Elf ac=9", "strike s2")
    monsters = Table(table.folder).campaign.save.library().monsters
    assert {key: each.fields for key, each in monsters.items()} == {
        "orc": {"hp": 5},
        "elf": {"ac": 9},
    }


def test_a_strike_replays_each_move_as_it_was_asked(table, monkeypatch):
    table.do("add A hp=9", "damage A 1")
    for asks in (True, False):
        table.campaign.run("damage A 2", Viewer.GM, asks=asks)
    given = []

    def apply(*arguments, real=engine.apply):
        given.append(arguments[-1])
        return real(*arguments)

    monkeypatch.setattr(engine, "apply", apply)
    table.do("strike 2")
    assert given == [True, False]


def play_by_older_rules(table, monkeypatch, *lines):
    """In which all healing was in full."""
    heal = engine.HANDLERS[Heal]
    with monkeypatch.context() as patch:
        patch.setattr(recording, "RULES", recording.RULES - 1)
        patch.setitem(engine.HANDLERS, Heal, lambda play, move: heal(play, Heal(move.who)))
        table.do(*lines)


def test_a_strike_is_refused_across_a_change_of_rules_that_alters_a_result(slip, monkeypatch):
    play_by_older_rules(slip, monkeypatch, "damage B 1", "damage A 9", "heal A 2")
    why = slip.refusal("strike 5")
    assert "entry 7 (A heals 9" in why and "the rules have changed" in why


def test_a_strike_crosses_a_change_of_rules_that_alters_nothing(slip, monkeypatch):
    play_by_older_rules(slip, monkeypatch, "damage A 9", "heal A 2", "damage B 1", "damage B 2")
    slip.do("damage B 4", "strike 7")
    assert (slip["A"]["hp"], slip["B"]["hp"]) == (20, 4)
    assert "B takes 2, at 8 HP." in slip.log()


@pytest.mark.parametrize("line", ["note a thought", "roll d6", "heal B 1", "edit A hp=20"])
def test_a_move_that_changes_nothing_keeps_redo(slip, line):
    slip.do("damage A 1", "note x", "damage A 2", "damage A 4", "strike 6")
    game = slip.game
    slip.do(*["undo"] * 5, line)
    slip.restart()
    slip.do(*["redo"] * 5)
    assert slip.game == game
    labels = [entry.label for entry in slip.campaign.log(Viewer.GM)]
    struck = slip.log()[-1].split()[1]
    assert len(set(labels)) == len(labels) == 9 and struck not in labels
    assert "A takes 4, at 15 HP." in slip.log() and "A takes 2" not in " ".join(slip.log())
    slip.do("damage A 1")
    assert next(slip.campaign.log(Viewer.GM)).label == str(int(labels[0]) + 1)


@pytest.mark.parametrize("seed", range(4))
def test_any_walk_of_undo_redo_and_play_keeps_every_state(table, short_pages, seed):
    rng = random.Random(seed)
    table.do("add A hp=9999")
    done, undone = [9999], []
    for _ in range(120):
        step, times = rng.choice(["damage", "damage", "note", "undo", "redo"]), rng.randint(1, 6)
        for _ in range(times):
            if step == "undo" and done[1:]:
                table.do("undo")
                undone.append(done.pop())
            elif step == "redo" and undone:
                table.do("redo")
                done.append(undone.pop())
            elif step == "note":
                table.do("note x")
                done.append(done[-1])
            elif step == "damage":
                table.do(f"damage A {times}")
                done, undone = [*done, done[-1] - times], []
        table.restart()
        assert (table["A"]["hp"], len(table.log())) == (done[-1], len(done))


def test_no_strike_is_redone_from_beyond_its_reach(slip):
    slip.do("damage A 1", *["note x"] * 199, "strike 5", "undo", "note y")
    assert "nothing to redo" in slip.refusal("redo")
