"""Two games that differ only in their secrets look the same to the table."""

import json
import random
import shutil
from contextlib import suppress

import pytest

from support.random_play import attempt, random_game
from support.table import ESC, UP, Table, screen_of
from tracker.audience.viewer import Viewer
from tracker.importers.tables.export import party_csv
from tracker.language.reader import in_quotes
from tracker.language.scope import Picked
from tracker.rules.core.problems import Problem
from tracker.tui.watch import Watch
from tracker.view.reports.recap import outline, recap_of
from tracker.view.reports.story import log_json

TOURS = (
    "s",
    "e",
    "b",
    "t",
    "L",
    "f\t",
    "F\t",
    "/\t",
    "a\t\t",
    "aL\t",
    "bD\t",
    "bp\t",
    ":unhide \t",
    "c1 vs \t",
    "A\t",
    "O1 \t\t",
    "*S\t",
    "R",
    "I",
    "ek",
)


def change_secrets(table, rng):
    n, kind = rng.randint, table.game.settings.traits.save_kinds[0]
    for creature in table.game.lineup:
        who = in_quotes(creature.name)
        if creature.secretive:
            scores = " ".join(
                f"{field}={n(0, 20)}" for field in ("ac", "wil", "wis", "cha", "level")
            )
            table.do(f"edit {who} {scores} will={n(0, 3) or ''} resolve={n(0, 5) or ''}")
            table.do(f"pool {who} breath{n(0, 9)} {n(0, 3)}", f"drain {who} will {n(1, 3)}")
            table.do(
                f"edit {who} attack={n(0, 9)} cr={n(0, 9)} weak=cold{n(1, 9)} morale={n(2, 12)}"
            )
            table.do(
                f"action {who} Sting{n(0, 9)} save {kind} dc {n(8, 18)} 2d6 recharge {n(2, 6)}"
            )
            table.do(f"temp {who} {n(0, 9)}", f"edit {who} hp={n(1, 60)}")
            if table.game.creatures[creature.id].health != creature.health:
                table.do("undo")
        table.do(f"effect {who} hex{n(0, 99)} ac={n(-3, 3)} hit=1d4 secret")
        if creature.hidden:
            table.do(f"edit {who} name=Veiled{creature.id}x{n(0, 999)}")
    table.do(
        f"add {n(1, 3)} Lurker{n(0, 9)} hidden {rng.choice(['pc wil=12', ''])} init={n(0, 30)}"
    )
    table.do(f"note {n(0, 99)}", f"define Lich{n(0, 9)} hp=1", f"prepare lair{n(0, 9)} Imp")
    table.do(*["note more"] * n(1, 5))
    table.do(f"strike {next(table.campaign.log(Viewer.GM)).label}", "roll 3", "note last")


def all_that_the_table_sees(table):
    seen = [table.screen(), table.screen((160, 45)), screen_of(Watch(lambda: table.folder))]
    for viewer in (Viewer.TABLE, Viewer.PLAYERS):
        board, entries = table.campaign.board(viewer), list(table.campaign.log(viewer))[::-1]
        seen += [table.json(viewer), log_json([e for e in entries if e.events]), party_csv(board)]
        seen.append(outline(recap_of(entries, board)))
    for row in range(len(table.session.board.creatures) + 1):
        for tour in (*TOURS[: 2 if row else None], ":spend \t \t", ":grant all \t\t\t"):
            seen.append(table.keys(f"{row}{tour}{'' if row else UP}"))
            table.keys(ESC * 3)
    return [*seen, table.keys("u")]


@pytest.mark.parametrize("seed", range(16))
def test_changing_only_secrets_changes_nothing_in_table_view(tmp_path, seed):
    for table, line in random_game(tmp_path / "game", seed, 20 + 6 * seed):
        attempt(table, line)
    # An edit would apply the lines, and would change what a foe's waiting roll must reach.
    for roll in table.game.rolls:
        if roll.is_line or table.game.creatures[roll.who].secretive:
            with suppress(Problem):
                table.campaign.run("amend none", Viewer.GM, Picked((roll.who,), waiting=roll.id))
    views = []
    for twin in ("one", "two"):
        copy = Table(shutil.copytree(tmp_path / "game", tmp_path / twin / "game"))
        change_secrets(copy, random.Random(f"{twin}{seed}"))
        views.append((copy.json(), all_that_the_table_sees(copy)))
    assert views[0][0] != views[1][0]
    assert views[0][1] == views[1][1]


@pytest.fixture
def ambush(table):
    table.do("add Raln pc cha=14 wil=12 init=20", "add Ogre hp=59 ac=11 will=3 init=5")
    table.do("add Assassin hidden hp=77 will=1 init=10", "start")
    return table


def fight_with_secrets(table, rng, system):
    """The same public story, from other stat blocks, other dice and other hidden creatures.

    Yields after each step. The dice are loaded so that totals and damage stay the same.
    """
    n = rng.randint
    bonus, extra, dc, ac = n(2, 7), n(0, 3), n(11, 16), n(11, 17)
    table.do(f"set system {system}", "add Raln pc hp=90 ac=15 wil=14 cha=16 init=1")
    table.do(
        f"add 2 Goblin init=9 hp={n(200, 300)} ac={ac} saves=+{n(0, 3)} resist=fire,"
        f"{rng.choice(['cold', 'acid'])} regen={n(1, 3)} legendary={n(2, 5)} will={n(1, 3)}"
        f" magic-resistance={rng.choice(['yes', 'no'])}",
        f"action gob* Scimitar attack +{bonus} 1d{rng.choice([6, 8])}+{extra} slashing",
        f"action gob* Howl save wis {dc} 1d8+{extra} recharge {n(4, 5)} or shaken save wis {dc}",
        f"action gob* Unused{n(0, 9)} attack +{n(0, 9)} 1d4 ranged",
        "action gob* Lunge attack +4 3 legendary",
        f"add {n(1, 3)} Lurker{n(0, 9)} hidden init=0 hp=50 saves=+{n(0, 5)}",
        f"effect gob* hex{n(0, 9)} save wis {n(25, 30)} secret",
        "start",
    )
    steps = [
        ("3A", []),
        ("*\r", [17 - bonus, 9 - bonus, 5 - extra]),
        ("\r" + "3A\r", [20, 4 - extra, 1]),
        ("Rh", []),
        ("3Asting\r", []),
        ("3Ahowl\r", [6 - extra]),
        ("3Aspecial\r", []),
        ("r", []),
        ("5\r\r", []),
        ("l" + "1O3 legendary\r", [10]),
        ("N", [2] * 4),
        ("1A18\r\r", []),
        ("8\rfire\r", []),
        ("2A4\r\r", []),
        (":save foes dex 30 9 fire\r", [3] * 9),
        ("n", [2] * 4),
    ]
    for keys, faces in steps:
        table.faces = list(faces)
        table.keys(keys)
        yield


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
@pytest.mark.parametrize("seed", range(4))
def test_fights_that_agree_in_public_give_the_same_bytes(tmp_path, seed, system):
    stories = []
    for twin in ("one", "two"):
        table, story = Table(tmp_path / twin / "game"), []
        for _ in fight_with_secrets(table, random.Random(f"{twin}{seed}"), system):
            story += [
                table.screen(),
                table.screen((160, 45)),
                screen_of(Watch(lambda t=table: t.folder)),
            ]
            story += [table.json(Viewer.TABLE), table.json(Viewer.PLAYERS), table.log(Viewer.TABLE)]
        stories.append((table.json(), story))
    assert stories[0][0] != stories[1][0]
    assert "critically hits" in " ".join(stories[0][1][-1])
    assert stories[0][1] == stories[1][1]


def test_a_secret_answer_is_not_echoed_and_is_asked_once(table):
    table.do("add Raln pc init=9", "add 2 Brute hp=9 init=1", "start")
    assert "Brute's AC?" in table.keys("2A16\r")
    assert "13" not in table.keys("13") and "13x" not in table.keys("x\r")
    assert "13" not in table.keys("13\r")
    assert "AC?" not in table.keys("5\r3A12\r")
    assert [table[name]["ac"] for name in ("Brute 1", "Brute 2")] == [13, 13]


def test_a_foes_block_is_shown_only_when_asked_twice_and_closes_with_a_key(table):
    table.do("set system 5e", "add Goblin")
    assert "Scimitar" not in table.keys("I")
    assert "Scimitar" in table.keys("y")
    assert "Scimitar" not in table.keys("x")
    assert table.names == ["Goblin"]


def test_a_hidden_turn_is_the_gms_and_keys_act_on_someone(ambush):
    screen = ambush.keys("n")
    assert "The GM acts" in screen
    assert ambush.json(Viewer.PLAYERS)["turn"] == "Raln"
    assert "damage someone" in ambush.keys("d5")
    assert "Assassin" not in screen + ambush.keys("\r")
    assert ambush["Assassin"]["hp"] == 72


def test_watch_does_not_show_that_a_hidden_creature_leads_the_round(tmp_path):
    plain, secretive = (Table(tmp_path / twin / "game") for twin in "ab")
    secretive.do("add Spy hidden init=30")
    for table in (plain, secretive):
        table.do("add Raln pc init=20", "add Ogre init=5", "start")
    secretive.do("next")
    for table in (plain, secretive):
        table.do("next", "next")
    assert secretive.turn == (2, "Spy")
    assert screen_of(Watch(lambda: secretive.folder)) == screen_of(Watch(lambda: plain.folder))


def test_only_a_name_typed_in_full_reaches_a_hidden_creature(ambush):
    assert "Assassin" not in ambush.refusal("damage Assasin 1", Viewer.TABLE)
    assert "Nobody" in ambush.refusal("damage Ass 1", Viewer.TABLE)
    said = ambush.do("check Raln 9 dc 12 vs assassin", viewer=Viewer.TABLE)
    assert "against someone" in said
    assert ambush.json(Viewer.TABLE)["struggles"][0]["vs"] == "someone"


def test_a_foes_refusal_has_no_numbers(ambush):
    assert ambush.refusal("spend Ogre grit 4", Viewer.TABLE) == "Ogre cannot do that now."
    assert ambush.refusal("spend Ogre attack", Viewer.TABLE) == "Ogre cannot do that now."
    assert "has 3 Will" in ambush.refusal("spend Ogre grit 4")


def test_an_open_first_roll_keeps_its_dc_verdict_and_odds(ambush):
    ambush.do("check Raln 9 dc 13")
    lane = ambush.json(Viewer.TABLE)["struggles"][0]
    assert (lane["dc"], lane["base_dc"], lane["resolve_chances"]) == (None, None, [])
    assert "13" not in ambush.screen() + " ".join(ambush.log(Viewer.TABLE))


def test_a_creature_that_leaves_unseen_stays_out_of_the_log(ambush):
    ambush.do("damage all 3", "next", "next", "end")
    assert "Assassin" not in " ".join(ambush.log(Viewer.PLAYERS)) + ambush.keys("a\t\t")
    assert "Assassin" not in ambush.keys(f"{ESC}uu")


def numbers_in_the_log(table, *options):
    return [entry["n"] for entry in json.loads(table.cli("log", "--format=json", *options).stdout)]


def test_secret_entries_leave_no_gap_in_the_logs_numbers(ambush):
    ambush.do("note the key is under the mat", "next", "next", "strike s2")
    assert numbers_in_the_log(ambush) == [1, 2, 3, 4]
    assert numbers_in_the_log(ambush, "--gm") == [1, 2, "s1", 3, "s3", 4, "s4"]


def test_a_secret_that_a_strike_uncovers_shows_no_secret_number(ambush):
    ambush.do("hide Ogre", "effect Ogre prone", "strike s2")
    assert numbers_in_the_log(ambush) == [1, 2, 3, None]
    screen = ambush.keys("Lx")
    assert "only in GM view" in screen
    assert "s3" not in screen


def test_a_secret_in_the_way_of_a_strike_is_not_named(ambush):
    ambush.do("remove Ogre", "add Ogre hidden")
    said = ambush.refusal("strike 4", Viewer.TABLE)
    assert said == "Entry 4 cannot be struck: something of the GM's would be refused."


def test_gm_view_is_asked_for_marked_and_forgotten(ambush):
    assert "Assassin" not in ambush.keys("v")
    assert "GM VIEW" in ambush.keys("y:damage Assassin 1\r")
    assert "Assassin" not in ambush.keys(f"v:{UP}")
    ambush.keys(f"{ESC}vy")
    ambush.restart()
    assert "TABLE" in ambush.screen()


@pytest.mark.parametrize("line", ["drain all will", "spend Ogre rage", "heal party 2d6"])
def test_what_a_command_answers_does_not_depend_on_secrets(tmp_path, line):
    plain, secretive = (Table(tmp_path / twin / "game") for twin in "ab")
    plain.do("add Raln pc", "add Ogre")
    secretive.do("add Raln pc", "add Ogre will=2", "add Spy ally hidden")
    secretive.do("pool Ogre rage 1", "spend Ogre rage")
    assert plain.keys(f":{line}\r") == secretive.keys(f":{line}\r")


@pytest.mark.parametrize(
    ("lines", "seen", "hidden"),
    [
        (["add Orc", "add 2 Orc hidden", "add Orc"], ["Orc", "Orc 2"], ["Orc 3", "Orc 4"]),
        (["add 2 Orc hidden", "add 2 Orc"], ["Orc 1", "Orc 2"], ["Orc 3", "Orc 4"]),
        (["add Orc hidden", "add Orc"], ["Orc"], ["Orc 2"]),
        (["add Orc hidden", "add Imp", "edit Imp name=Orc"], ["Orc"], ["Orc 2"]),
        (["add 2 Orc", "hide all", "add Orc"], ["Orc 3"], ["Orc 1", "Orc 2"]),
        (["add Orc", "hide Orc", "add Orc"], ["Orc 2"], ["Orc"]),
        (["add 2 Orc", "add Orc hidden", "remove orc1,orc2", "add Orc"], ["Orc"], ["Orc 3"]),
        (["add Orc hidden", "add Orc", "strike 1"], [], ["Orc"]),
    ],
)
def test_hidden_copies_give_way_to_those_in_sight(table, lines, seen, hidden):
    table.do(*lines)
    assert [c.name for c in table.game.lineup if not c.hidden] == seen
    assert [c.name for c in table.game.lineup if c.hidden] == hidden


@pytest.mark.parametrize("seed", range(8))
def test_names_in_sight_do_not_depend_on_hidden_namesakes(tmp_path, seed):
    rng = random.Random(seed)
    plain, secretive = (Table(tmp_path / twin / "game") for twin in "ab")
    for step in range(40):
        in_sight = [in_quotes(c.name) for c in plain.game.lineup if not c.hidden]
        who, name = rng.choice(in_sight or ["nobody"]), rng.choice(["Orc", "Imp", '"Orc 2"'])
        changes = [f"remove {who}", f"hide {who}", f"edit {who} name={name}"] * bool(in_sight)
        line = rng.choice([f"add {name}", f"add 2 {name}", *changes])
        secretive.do(f"add {rng.randint(1, 2)} {rng.choice(['Orc', 'Imp'])} hidden")
        if step % 5 == 0:
            lurker = rng.choice([c for c in secretive.game.lineup if c.hidden])
            secretive.do(f"remove {in_quotes(lurker.name)}")
        assert plain.keys(f"{ESC}:{line}\r") == secretive.keys(f"{ESC}:{line}\r")
        assert len(set(secretive.names)) == len(secretive.names)


def test_an_encounters_hidden_copies_leave_no_gap_in_the_numbers(table):
    table.do("prepare den 2 Orc hidden", "prepare den 2 Orc")
    assert table.do("deploy den", viewer=Viewer.TABLE) == "Orc 1 and Orc 2 join the foes."
