"""Attacks, saves, and the lines that wait."""

import pytest

from tracker import bestiary
from tracker.audience.viewer import Viewer
from tracker.language.actions import parse_action
from tracker.language.writing import action_text
from tracker.rules import engine
from tracker.rules.attacks.moves import MakeAttack
from tracker.rules.core.state import NO_LIBRARY
from tracker.rules.engine import World
from tracker.rules.roster.moves import Add
from tracker.rules.systems import SYSTEMS

RALN = "add Raln pc hp=40 ac=15 wil=14 cha=14 init=20"
IMP = "add Fiend hp=30 ac=13 attack=+4 damage=1d6+2/piercing init=10"


@pytest.fixture
def duel(table):
    table.do("set system 5e", "set rules willpower", RALN, IMP, "start")
    return table


def lines(table, *keys, viewer=Viewer.GM):
    keys = keys or ("verdict", "damage")
    return [tuple(line[key] for key in keys) for line in table.json(viewer)["rolls"]]


def with_faces(table, faces, *commands):
    table.faces = list(faces)
    said = table.do(*commands)
    assert table.faces == []
    return said


@pytest.mark.parametrize(
    ("faces", "line"),
    [
        ([11, 3], ("hit", 5)),
        ([10], ("miss", None)),
        ([20, 3, 4], ("crit", 9)),
        ([1], ("miss", None)),
    ],
)
def test_a_foes_attack_waits_and_the_next_move_applies_it(duel, faces, line):
    with_faces(duel, faces, "attack Fiend Raln")
    assert (lines(duel), duel["Raln"]["hp"]) == ([line], 40)
    duel.do("next")
    assert (lines(duel), duel["Raln"]["hp"]) == ([], 40 - (line[1] or 0))
    duel.do("undo")
    assert (lines(duel), duel["Raln"]["hp"]) == ([line], 40)


def test_a_refused_move_applies_nothing(duel):
    with_faces(duel, [11, 3], "attack Fiend Raln")
    duel.refusal("start")
    assert lines(duel) == [("hit", 5)]


def test_a_called_hit_waits_for_its_damage(duel):
    duel.do("attack Raln Fiend 13", "next")
    assert lines(duel) == [("hit", None)]
    assert "apply DAMAGE" in duel.refusal("apply")
    duel.do("apply 7")
    assert (lines(duel), duel["Fiend"]["hp"]) == ([], 23)


def test_a_typed_total_is_final_and_a_natural_is_not(duel):
    duel.do("edit Raln attack=+5 damage=4", "effect Raln bless hit=1d4")
    with_faces(duel, [], "attack Raln Fiend 12")
    assert lines(duel, "total") == [(12,)]
    with_faces(duel, [2], "attack Raln Fiend nat 6")
    assert lines(duel, "total", "damage") == [(13, 4)]


def test_shield_judges_every_waiting_line_again(duel):
    with_faces(duel, [12, 16, 1, 1], "edit Fiend attacks=2", "attack Fiend Raln")
    assert "now misses" in duel.do("effect Raln shield ac=+5")
    assert lines(duel) == [("miss", None), ("hit", 3)]


@pytest.mark.parametrize(
    ("how", "after"), [("half", [("hit", 3)]), ("flip", [("miss", None)]), ("none", [])]
)
def test_amend(duel, how, after):
    with_faces(duel, [12, 5], "attack Fiend Raln", f"amend Raln {how}")
    assert lines(duel) == after


def test_a_foes_failed_save_flips_by_legendary_resistance(duel):
    duel.do("edit Fiend wis=10 legendary-resistance=1")
    assert "Legendary Resistance" in with_faces(
        duel, [2], "save Fiend wis 15 or held", "amend Fiend flip"
    )
    with_faces(duel, [2], "save Fiend wis 15 or held")
    assert "no legendary-resistance left" in duel.refusal("amend Fiend flip")


def test_no_attack_is_wasted_on_a_target_that_has_dropped(duel):
    duel.do("add Pip pc hp=3 ac=10", "edit Fiend attacks=4")
    with_faces(duel, [15] * 4 + [1] * 4, "attack Fiend Pip,Raln")
    assert lines(duel, "target") == [("Pip",), ("Raln",), ("Raln",), ("Raln",)]


def test_a_spare_attack_counts_once_its_target_is_saved(duel):
    duel.do("add Pip pc hp=3 ac=10", "edit Fiend attacks=2")
    with_faces(duel, [8, 15, 1], "attack Fiend Pip")
    assert lines(duel) == [("hit", 3)]
    with_faces(duel, [2], "effect Pip shield ac=+5")
    assert lines(duel) == [("miss", None), ("hit", 4)]


def test_resolve_comes_before_the_verdict(duel):
    duel.do("set rules both", "attack Raln Fiend 11 6")
    assert lines(duel, "total", "verdict") == [(11, None)]
    duel.do("spend Raln roll 1 2", "reveal Raln")
    assert lines(duel, "total", "verdict", "damage") == [(13, "hit", 6)]
    assert "revealed" in duel.refusal("spend Raln roll 1")


def test_sesduns_story(table):
    table.do("set system 5e", "set rules willpower", "add Nokyal pc cha=14", "add Acolyte will=1")
    table.do("save Nokyal wis 16 by Acolyte or held", "rolled Nokyal 19", "extend Acolyte")
    assert table.lane == ("locked", 13)
    table.do("next", "retry Nokyal 8", "extend Nokyal", "next")
    assert (table.lane, table.effects("Nokyal")) == (("due", 21), [])
    table.do("retry Nokyal 24", "concede Acolyte")
    assert (table.lanes, table.effects("Nokyal")) == ([], [])
    table.do("undo", "undo", "retry Nokyal 20", "concede Nokyal")
    assert table.effects("Nokyal") == ["held"]


def test_a_held_attack_is_rolled_again_from_the_block_and_lands_at_the_end(duel):
    with_faces(duel, [13, 4], "attack Fiend Raln", "extend Raln", "next", "next")
    assert (duel.lane, duel["Raln"]["hp"]) == (("due", 13), 40)
    assert "locked in a struggle" in duel.refusal("attack Raln Fiend 12")
    with_faces(duel, [9], "retry Fiend", "concede Raln")
    assert duel["Raln"]["hp"] == 34


def test_a_line_lost_by_more_than_ten_cannot_be_held(duel):
    duel.do("attack Raln Fiend 2")
    assert "more than 10" in duel.refusal("extend Raln")


def test_one_damage_roll_serves_all_and_a_pc_owes(duel):
    duel.do("add 2 Rat hp=30 dex=10")
    with_faces(duel, [4, 5, 15, 14], "save Rat*,Raln dex 15 2d6 fire", "apply")
    duel.do("next", "rolled Raln 15", "apply")
    assert [duel[name]["hp"] for name in ("Rat 1", "Rat 2", "Raln")] == [26, 21, 36]


@pytest.mark.parametrize(
    ("system", "fields", "damage", "dealt"),
    [
        ("5e", "resist=fire weak=fire", "7 fire", 6),
        ("5e", "resist=fire", "7", 7),
        ("5e", "resist=fire", "7 fire half", 1),
        ("5e", "immune=fire", "7 fire plus 3 cold", 3),
        ("5e", "resist=nonmagical", "7 slashing", 3),
        ("5e", "resist=nonmagical", "7 slashing magic", 7),
        ("5e", 'weak="holy"', '7 "holy"', 14),
        ("5e", "resist=fire5", "20 fire half", 5),
        ("4e", "resist=fire5", "20 fire half", 7),
        ("4e", "resist=fire5", "6 fire plus 6 fire magic", 7),
        ("4e", "weak=cold5", "3 cold", 8),
    ],
)
def test_the_order_of_damage(table, system, fields, damage, dealt):
    table.do(f"set system {system}", f"add Fiend hp=50 {fields}", f"damage Fiend {damage}")
    assert table["Fiend"]["hp"] == 50 - dealt


def test_a_pcs_bare_amount_has_the_type_last_given(duel):
    duel.do(
        "edit Fiend resist=fire dex=10", "attack Raln Fiend 19 4 fire", "attack Raln Fiend 19 8"
    )
    assert lines(duel) == [("hit", 4)]
    with_faces(duel, [1], "save Fiend dex 15 8")
    assert lines(duel) == [("failed", 8)]


@pytest.mark.parametrize(
    ("system", "effect", "how", "faces", "total", "verdict"),
    [
        ("5e", "Raln prone", "", [3, 12], 16, "hit"),
        ("5e", "Raln prone", "far", [3, 12], 7, "miss"),
        ("5e", "Raln prone", "dis", [3], 7, "miss"),
        ("5e", "Raln prone", "flat", [3], 7, "miss"),
        ("5e", "Fiend poisoned", "", [12, 3], 7, "miss"),
        ("5e", "Fiend invisible", "", [3, 12], 16, "hit"),
        ("5e", "Raln paralyzed", "", [3, 12], 16, "crit"),
        ("5e", "Raln paralyzed", "far", [3, 12], 16, "hit"),
        ("5e", "Fiend exhaustion 3", "", [12, 3], 7, "miss"),
        ("5e-2024", "Fiend exhaustion 3", "", [12], 10, "miss"),
        ("5e", "Raln dodging against=dis", "mod=+2", [12, 3], 9, "miss"),
        ("4e", "Raln dazed", "", [9], 15, "hit"),
        ("4e", "Fiend blinded", "", [15], 14, "miss"),
        ("d20", "Raln prone", "", [3], 7, "miss"),
    ],
)
def test_conditions_on_attacks(duel, system, effect, how, faces, total, verdict):
    duel.do(f"set system {system}", f"effect {effect}")
    duel.faces = list(faces)
    duel.do(f"attack Fiend Raln {how}")
    assert lines(duel, "total", "verdict") == [(total, verdict)]


def test_a_hit_on_a_dying_pc_from_near_is_two_failures(duel):
    duel.do("damage Raln 40")
    with_faces(duel, [3, 12, 1, 1], "attack Fiend Raln", "apply")
    assert duel["Raln"]["death_saves"]["failures"] == 2


def test_the_paralyzed_fail_without_a_roll(duel):
    with_faces(duel, [], "effect Raln paralyzed", "save Raln dex 5 10")
    assert lines(duel) == [("failed", 10)]


def test_immunity_to_a_condition_is_said_and_can_be_overruled(duel):
    assert "immune to prone" in duel.do("edit Fiend immune=prone", "effect Fiend prone")
    assert duel.effects("Fiend") == []
    duel.do("effect! Fiend prone")
    assert duel.effects("Fiend") == ["prone"]


def test_4e_defences_bursts_criticals_and_minions(table):
    table.do("set system 4e", "set rules none", "add Mage pc", "add Rat hp=1 saves=ref12")
    table.do(
        "add 2 Fiend hp=30 saves=ref12", "action Mage Burst attack +5 vs ref each 2d6+1 miss half"
    )
    with_faces(table, [2, 2, 20, 3, 3], "attack Mage foes")
    assert lines(table) == [("miss", None), ("miss", 3), ("crit", 13)]


@pytest.mark.parametrize(
    ("hd", "thac0"), [("1-1", 19), ("1+1", 18), ("7", 13), ("9", 12), ("9+1", 11), ("30", 5)]
)
def test_descending_armour(table, hd, thac0):
    table.do("set system old-school", "set rules none", "add Raln pc hp=99 ac=3")
    table.do(f"add Orc hd={hd} damage=1d8", f"attack Orc Raln {thac0 - 3} 1")
    assert lines(table, "verdict") == [("hit",)]
    table.do(f"attack Orc Raln {thac0 - 4} 1")
    assert lines(table, "verdict") == [("miss",)]


def test_an_old_school_save_is_a_number_to_reach(table):
    table.do("set system old-school", "add 2 Ogre hd=4+1 hp=30")
    with_faces(table, [13, 12], "save foes breath 10")
    assert lines(table) == [("saved", 5), ("failed", 10)]


def test_a_mutants_save_is_kept_for_its_level(table):
    table.do("set system mutant-future", "add Slug save-level=L4", "add Moth save-level=L4")
    assert "saves=poison" in table.refusal("save Slug poison")
    with_faces(table, [11], "learn Slug saves=poison11", "save Moth poison")
    assert lines(table, "verdict") == [("saved",)]


def test_mental_defence_can_turn_a_waiting_line(table):
    table.do("set system mutant-future", RALN, "add Brain wil=16")
    with_faces(table, [9], "action Brain Blast attack vs wil 4", "attack Brain Raln")
    assert lines(table) == [("hit", 4)]
    table.do("spend Raln mental 1")
    assert lines(table) == [("miss", None)]


def test_a_ghouls_claws_force_a_save_whose_dc_stays_secret(duel):
    duel.do("action Fiend Claws attack +4 3 then save con 10 or paralyzed 1m save con 10")
    with_faces(duel, [15], "attack Fiend Raln cl", "apply")
    assert duel.json(Viewer.TABLE)["owed"] == [{"who": "Raln", "kind": "save", "dc": None}]
    duel.do("rolled Raln 9", "apply")
    assert duel.effects("Raln") == ["paralyzed"]


def test_limited_and_legendary_actions_are_paid_for(duel):
    duel.do("edit Fiend legendary=3", "action Fiend Tail Attack attack +4 2 legendary 2")
    duel.do("action Fiend Breath save dex 12 9 fire recharge 5", "attack Fiend Raln special")
    duel.do("attack Fiend Raln leg")
    assert duel.json(Viewer.TABLE)["creatures"][1]["legendary_spent"] == 2
    for action in ("special", "legendary", "sting"):
        said = duel.refusal(f"attack Fiend Raln {action}", Viewer.TABLE)
        assert said == "Fiend has no such action, or cannot use it now."
    duel.do("amend Raln none")
    duel.faces = [5]
    assert "Breath is ready again" in duel.do("next", viewer=Viewer.TABLE)
    assert duel.points("Fiend", "legendary") == 3


def test_a_kind_keeps_to_ranged_attacks(duel):
    duel.do("add 2 Goblin", "attack Goblin1 Raln ranged", "attack Goblin2 Raln")
    assert lines(duel, "action") == [("Shortbow",)]


def test_a_copys_number_comes_before_the_total(duel):
    duel.do("add 2 Goblin", "attack Raln Goblin 2 16")
    assert lines(duel, "target", "total") == [("Goblin 2", 16)]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("attack Raln Fiend", "attack=+N"),
        ("attack Fiend Statue", "ac=N"),
        ("attack Fiend Fiend", "itself"),
        ("attack Fiend Raln sting", "no action called"),
        ("attack Fiend Raln 15 4 frie", "Did you mean fire"),
        ("attack Fiend Raln 15 4 holy", "in quotes"),
        ("attack Fiend Raln,Statue 15", "One roll is one attack"),
        ("attack Fiend Raln vs dex", "not a defence"),
        ("attack Fiend Raln nat 21", "from 1 to 20"),
        ("save Raln breath 12", "not a kind of save"),
        ("action Fiend Bite attack +4", "the damage"),
        ("apply", "No line"),
        ("amend Raln half", "no damage"),
    ],
)
def test_a_bad_attack_is_refused_with_its_reason(duel, line, reason):
    duel.do("add Statue")
    assert reason in duel.refusal(line)


def test_a_volley_can_be_struck(duel):
    with_faces(duel, [15, 3], "attack Fiend Raln")
    label = next(duel.campaign.log(Viewer.GM)).label
    duel.do("next", "damage Raln 1", f"strike {label}")
    assert duel["Raln"]["hp"] == 39


@pytest.mark.parametrize("edition", ["5e", "5e-2024"])
def test_every_bundled_action_is_written_as_it_is_read(edition):
    book = SYSTEMS[edition].bestiary
    for name in bestiary.names(book):
        for action in bestiary.find(book, name).block.stats.actions:
            assert parse_action(action.name, action_text(action, 2), edition)[0] == action


@pytest.mark.parametrize("edition", ["5e", "5e-2024"])
def test_every_bundled_action_can_be_used(table, edition):
    table.do(f"set system {edition}", "add Post hp=9999 ac=1 saves=-9")
    book, start = SYSTEMS[edition].bestiary, World(table.game, NO_LIBRARY)
    for name in bestiary.names(book):
        monster = bestiary.find(book, name)
        world = engine.apply(start, Add((monster,)), lambda _: 2, 50, False).world
        for action in monster.block.stats.actions:
            move = MakeAttack((50,), start.game.order, action.name)
            assert engine.apply(world, move, lambda _: 2, 51, False).world.game.rolls


def test_called_damage_is_for_the_hit_just_made(duel):
    duel.do("add Post hp=30 ac=5", "attack Raln Fiend 16", "attack Raln Post 16", "apply 7")
    assert (duel["Fiend"]["hp"], duel["Post"]["hp"]) == (30, 23)


def test_an_attack_can_be_struck_from_before_its_apply(duel):
    duel.do("attack Raln Fiend 16")
    label = next(duel.campaign.log(Viewer.GM)).label
    duel.do("apply 7", "next", f"strike {label}")
    assert duel["Fiend"]["hp"] == 30


def test_a_hidden_target_is_someone_unless_it_is_one_of_several(duel):
    duel.do("add Lurker hidden hp=30 ac=10 dex=10", "edit Fiend dex=10")
    assert "Raln hits someone (16)" in duel.do("attack Raln Lurker 16 5", viewer=Viewer.TABLE)
    duel.do("save foes dex 15 9")
    assert lines(duel, "who", viewer=Viewer.TABLE) == [("Fiend",)]


def test_paying_will_reveals_an_open_line(duel):
    duel.do("set rules both", "edit Fiend will=1", "save Raln wis 16 by Fiend or held")
    duel.do("rolled Raln 19", "extend Fiend")
    assert duel.lane == ("locked", 13)


def test_a_foes_missing_save_bonus_is_asked_for_once(duel):
    duel.do("add 2 Zog hp=9")
    assert "saves=dex" in duel.refusal("save zog* dex 15 8")
    duel.do("effect zog* held save wis 30", "next", "next", "next", "next")
    assert "owes no roll" not in duel.keys("r\r2\r")
    assert lines(duel, "verdict") == [("failed",), ("failed",)]


@pytest.mark.parametrize(
    "line",
    [
        "attack Fiend Raln adv ranged",
        "attack Raln Fiend 20 7 magical slashing + 2 fire",
        "save Raln dex dc 15 8d6 fire half",
        "set system old-school; save Fiend poison dc 12 6; apply",
    ],
)
def test_other_ways_of_saying_it(duel, line):
    assert duel.do(*line.split("; "))


def test_an_action_is_found_by_any_word(duel):
    duel.do("add Young Red Dragon", "attack Young Raln breath")
    assert duel.json()["owed"] == [{"who": "Raln", "kind": "save", "dc": 17}]


def test_only_the_partys_lines_name_their_type(duel):
    duel.do("attack Raln Fiend 19 4 fire")
    assert "(19): 8 fire" in duel.do("attack Raln Fiend 19 8", viewer=Viewer.TABLE)
    assert "(19): 8 damage" in duel.do("attack Fiend Raln 19 8", viewer=Viewer.TABLE)


def test_a_grapple_ends_when_the_grappler_drops(duel):
    duel.do("action Fiend Grab attack +4 1 and grappled", "attack Fiend Raln grab 19", "apply")
    assert duel.effects("Raln") == ["grappled"]
    assert "grappled ends" in duel.do("damage Fiend 30")


def test_tab_knows_shield_and_it_ends_with_its_bearers_turn(duel):
    duel.do("next", "attack Fiend Raln 17 5")
    assert "now misses" in duel.keys("fsh\t\r")
    assert "shield ends" in duel.do("next")


@pytest.mark.parametrize("line", SYSTEMS["5e"].usual_effects)
def test_each_usual_effect_can_be_put_on(duel, line):
    duel.do(f"effect Raln {line}")
    assert duel.effects("Raln") == line.split()[:1]


def test_an_immunity_that_is_gained_lifts_a_condition(duel):
    duel.do("effect Fiend poisoned", "effect Fiend ward immune=poisoned")
    assert "dis" not in with_faces(duel, [2], "attack Fiend Raln")


def test_clearing_a_field_that_is_not_there_keeps_the_usual_attacks(duel):
    duel.do("add Troll", "edit Troll attack=")
    assert duel["Troll"]["usual"] == ["Bite", "Claw", "Claw"]
