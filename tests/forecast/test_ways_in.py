"""The forecast from the shell and in the app. It is secret, and changes nothing."""

import json
import threading
import time

import pytest

from support.table import ESC, Table
from support.terminal import PATIENCE
from tracker.audience.viewer import Viewer
from tracker.forecast import weighing

WORKING, DONE = "Playing the fight out", "the party wins"


def settled(table, size=(80, 24)):
    """The screen once the app would have drawn the answer."""
    deadline = time.monotonic() + PATIENCE
    while not table.session.poll() or WORKING in table.screen(size):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return table.screen(size)


@pytest.fixture
def held(monkeypatch):
    """Each forecast runs until this is set, or until it is given up."""
    release, real = threading.Event(), weighing.forecast

    def slow(*arguments, pause):
        while not release.wait(0.005):
            pause()
        return real(*arguments, pause=pause)

    monkeypatch.setattr(weighing, "forecast", slow)
    yield release
    release.set()


def test_the_shell_prints_it_as_text_and_as_json(crypt):
    text = crypt.cli("forecast", "--gm", "crypt").stdout
    assert text.startswith("Crypt: 2 Troll\n3,600 XP: high for 4 PCs of level 5 (2,000 / 3,000 /")
    assert crypt.cli("do", "--gm", "forecast Crypt").stdout == text
    found = json.loads(crypt.cli("forecast", "--gm", "Crypt", "--json").stdout)
    assert (found["xp"], found["difficulty"], found["fights"]) == (3600, "high", 1000)
    win = {(each["targeting"], each["pools"]): each["win"] for each in found["outcomes"]}
    assert win["spread", True] > win["focus", True] > win["focus", False]
    assert win["spread", True] > win["spread", False] > win["focus", False]


def test_a_seed_always_gives_the_same_answer(crypt):
    crypt.do("deploy Crypt", "start", "effect troll1 burning ongoing 1d6 fire save dex 12")
    first, again, other = (
        crypt.cli("forecast", "--gm", "--json", "--seed", seed, PYTHONHASHSEED=str(run)).stdout
        for run, seed in enumerate((7, 7, 8))
    )
    assert first == again != other and json.loads(first)["outcomes"]


def test_a_name_can_have_several_words_and_a_wrong_one_is_refused(crypt):
    crypt.do('prepare "Old ""Mill""" goblin')
    assert crypt.cli("forecast", "--gm", "old", '"mill"').stdout.startswith('Old "Mill": Goblin')
    refused = crypt.cli("forecast", "--gm", "Cript")
    assert refused.returncode == 1 and "Did you mean Crypt?" in refused.stderr


def test_without_gm_view_it_is_refused_and_gives_no_name_away(crypt):
    reason = crypt.refusal("forecast Crypt", Viewer.TABLE)
    assert reason == crypt.refusal("forecast Nothing", Viewer.TABLE) and "secret" in reason
    assert not crypt.campaign.assist("forecast ", Viewer.TABLE).completions
    for arguments in (["forecast", "Crypt"], ["forecast", "--json"], ["do", "forecast Crypt"]):
        done = crypt.cli(*arguments)
        assert (done.returncode, done.stdout, done.stderr) == (1, "", f"{reason}\n")
    for keys in ("bF", ":forecast Crypt\r"):
        screen = crypt.keys(ESC) and crypt.keys(keys)
        assert "A forecast is secret" in screen and "Troll" not in screen


def test_it_changes_nothing_and_rolls_none_of_the_games_dice(crypt):
    crypt.do("prepare Crypt 1d4 wolf hp=2d8", "deploy Crypt", "start", "attack troll1 Raln", "undo")
    crypt.do("redo")
    crypt.faces, before = [1] * 50, (crypt.game, crypt.saved_bytes, crypt.log())
    assert DONE in crypt.do("forecast") and DONE in crypt.do("forecast Crypt")
    assert (crypt.game, crypt.saved_bytes, crypt.log()) == before and len(crypt.faces) == 50


@pytest.mark.parametrize("size", [(60, 16), (80, 24), (160, 45)])
def test_the_battle_menu_asks_for_the_encounter(crypt, size):
    assert "Enter for the board" in crypt.keys("vybF")
    crypt.keys("\t\r")
    rows = [row for row in settled(crypt, size).splitlines() if "%" in row]
    assert [row.count("%") for row in rows] == [4, 4]
    assert not crypt.session.poll()


def test_with_nothing_prepared_it_weighs_the_board_and_follows_it(crypt):
    crypt.do("deploy Crypt", "forget Crypt", "start")
    crypt.keys("vybF")
    assert "The fight from here: 2 Troll" in settled(crypt)
    Table(crypt.folder).do("remove troll2")
    assert "The fight from here: Troll" in settled(crypt)
    Table(crypt.folder).do("remove troll1")
    assert "No foe stands" in settled(crypt)


def test_leaving_gm_view_while_it_runs_gives_it_up(crypt, held):
    before = set(threading.enumerate())
    assert WORKING in crypt.keys("vy:forecast Crypt\r")
    (worker,) = set(threading.enumerate()) - before
    crypt.keys(ESC)
    table_view = crypt.keys("v")
    worker.join(PATIENCE)
    assert not worker.is_alive() and crypt.session.viewer is Viewer.TABLE
    held.set()
    assert not crypt.session.poll() and crypt.screen() == table_view
    assert "Crypt" not in table_view + crypt.keys(":\x1b[A")


def test_launch_does_not_load_it(crypt):
    loaded = crypt.cli("do", "next", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "tracker.rules.engine" in loaded and "tracker.forecast" not in loaded


def test_in_a_terminal_the_answer_comes_with_no_key(crypt, launch):
    terminal = launch("--gm")
    terminal.wait_until_live()
    terminal.send("bFCrypt\r")
    assert "3,600 XP: high" in terminal.wait_for(DONE)
    terminal.type_slowly(ESC + "v")
    assert "XP" not in terminal.wait_for("Brannoch")


def test_the_end_gives_the_gm_the_xp_of_the_fallen(crypt):
    crypt.do("add 3 goblin", "add ogre", "add Mule ally hp=1 xp=25", "start")
    crypt.do("damage goblin1,ogre,Mule 99", "remove goblin1,goblin2")
    said = crypt.do("end")
    assert "500 XP" in said and "125" in said
    assert not any("XP" in line for line in crypt.log(Viewer.TABLE) + crypt.log(Viewer.PLAYERS))
    crypt.do("add goblin", "start")
    assert "XP" not in crypt.do("end")
