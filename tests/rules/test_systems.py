"""Systems, dying, time, effects and owed rolls."""

import pytest

from tracker.audience.viewer import Viewer


def game(table, system, *lines):
    table.do(f"set system {system}", "set rules none", *lines)
    return table


def state(table, name="Raln"):
    return table[name]["hp"], table[name]["health"]


def owed(table, viewer=Viewer.GM):
    return [(each["who"], each["kind"], each["dc"]) for each in table.json(viewer)["owed"]]


def test_a_system_writes_its_row_in_one_undo_and_leaves_the_house_rules(table):
    table.do("set rules resolve")
    before = table.json()["settings"]
    table.do("set system mutant-future")
    changed = dict(table.json()["settings"].items() - before.items())
    assert changed == {
        "system": "mutant-future", "healing": "1d3", "armor": "descending", "initiative": "sides",
    }  # fmt: skip
    table.do("undo")
    assert table.json()["settings"] == before


@pytest.mark.parametrize(
    ("system", "lines", "after"),
    [
        ("d20", ["damage Raln 26", "heal Raln 4"], (-2, "dying")),
        ("5e", ["damage Raln 26"], (0, "dying")),
        ("5e", ["damage Raln 26", "heal Raln 4"], (4, "bloodied")),
        ("5e", ["edit Raln hp=12", "damage Raln 6", "damage Raln 17"], (0, "dying")),
        ("5e", ["edit Raln hp=12", "damage Raln 6", "damage Raln 18"], (0, "dead")),
        ("5e", ["damage Raln 20", "damage Raln 20"], (0, "dead")),
        ("5e", ["damage Raln 20", "stabilise Raln", "damage Raln 1"], (0, "dying")),
        ("5e", ["damage Raln 20", "damage Raln 1 crit", "damage Raln 1"], (0, "dead")),
        ("5e", ["damage Raln 40", "edit Raln dead=no", "damage Raln 1"], (0, "dying")),
        ("4e", ["edit Raln hp=30", "damage Raln 44"], (-14, "dying")),
        ("4e", ["edit Raln hp=30", "damage Raln 44", "heal Raln 5"], (5, "bloodied")),
        ("4e", ["edit Raln hp=30", "damage Raln 45"], (-15, "dead")),
        ("old-school", ["damage Raln 20"], (0, "dead")),
        ("5e", ["edit Raln pc=no", "damage Raln 50", "heal Raln 4"], (4, "bloodied")),
    ],
)
def test_dying(table, system, lines, after):
    assert state(game(table, system, "add Raln pc hp=20", *lines)) == after


def death_saves(table, *totals):
    for total in totals:
        table.do("next", f"rolled Raln {total}", "apply")
    return table["Raln"].get("death_saves")


def test_5e_death_saves(table):
    game(table, "5e", "add Raln pc hp=20", "damage Raln 20")
    assert death_saves(table, 12, 1) == {"successes": 1, "failures": 2}
    death_saves(table, 9)
    assert state(table) == (0, "dead")


@pytest.mark.parametrize(
    ("totals", "after"), [((10, 5, 10, 19), (0, "stable")), ((3, 20), (1, "bloodied"))]
)
def test_5e_recovery_clears_the_tally(table, totals, after):
    game(table, "5e", "add Raln pc hp=20", "damage Raln 20")
    assert (death_saves(table, *totals), state(table)) == (None, after)


def test_a_blessed_death_save_needs_its_natural(table):
    game(table, "5e", "add Raln pc hp=20", "damage Raln 20", "effect Raln bless saves=1d4")
    assert death_saves(table, 20) == {"successes": 1, "failures": 0}
    death_saves(table, "22 nat 20")
    assert state(table) == (1, "bloodied")


def test_4e_failures_stand_until_a_rest(table):
    game(table, "4e", "add Raln pc hp=30", "damage Raln 33")
    assert death_saves(table, 1, 15, 9, 20) == {"successes": 0, "failures": 2}
    assert state(table) == (7, "bloodied")
    table.do("temp Raln 5", "rest short")
    assert ("death_saves" in table["Raln"], table["Raln"]["temp_hp"]) == (False, 0)


@pytest.mark.parametrize(("system", "turns"), [("5e", 1), ("4e", 2)])
def test_a_death_save_is_owed_at_its_moment_and_never_blocks(table, system, turns):
    game(table, system, "add Orc init=9", "add Raln pc hp=20 init=5", "start", "damage Raln 20")
    for _ in range(turns - 1):
        table.do("next")
    assert owed(table) == []
    table.do("next", "next", "next")
    assert owed(table) == [("Raln", "death", 10)] * 2
    table.do("heal Raln 1")
    assert owed(table) == []


@pytest.mark.parametrize("line", ["rest short", "wait 1m", "sleep"])
def test_nobody_rests_while_someone_is_dying(table, line):
    assert "is dying" in game(table, "5e", "add Raln pc hp=9", "damage Raln 9").refusal(line)


@pytest.mark.parametrize(("system", "hp"), [("d20", 5), ("5e", 20), ("mutant-future", 10)])
def test_a_long_rest_heals_by_the_system(table, system, hp):
    game(table, system, "add Raln pc hp=20", "damage Raln 15")
    table.faces = [2, 3]
    table.do("sleep 2")
    assert table["Raln"]["hp"] == hp


def seconds(table):
    return [effect["seconds"] for effect in table["Raln"]["effects"]]


def test_a_long_effect_outlasts_a_fight_and_a_rest(table):
    game(table, "5e", "add Raln pc", "effect Raln ward 8h", "start", "effect Raln bless 1m", "next")
    table.do("end")
    assert seconds(table) == [8 * 3600 - 6]
    table.do("rest short")
    assert seconds(table) == [7 * 3600 - 6]
    assert "ward ends" in table.do("wait 7h")


@pytest.mark.parametrize(
    ("system", "duration", "left"),
    [
        ("5e", "3", 18), ("5e", "1m", 60), ("5e", "10 min", 600), ("5e", "2 days", 172_800),
        ("5e", "1d4 rounds", 12), ("old-school", "6 turns", 3_600), ("old-school", "3", 30),
    ],
)  # fmt: skip
def test_durations(table, system, duration, left):
    game(table, system, "add Raln pc").faces = [2]
    table.do(f"effect Raln ward {duration}")
    assert seconds(table) == [left]


def test_an_hour_stays_an_hour_under_another_system(table):
    game(table, "5e", "add Raln pc", "effect Raln ward 1h", "set system old-school")
    assert seconds(table) == [3_600]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("effect Raln ward 6 turns", "only in old-school"),
        ("effect Raln ward 0", "from 1"),
        ("effect Raln ward -2m", "from 1"),
        ("effect Raln ward 1.5h", "number or dice"),
        ("effect Raln ward 3x", "unit of time"),
        ("effect Raln ward 3 fortnights", "fortnights"),
        ("effect Raln ward 3 1m", "one duration"),
        ("effect Raln ward save wis", "the DC"),
        ("effect Raln ward save 14", "For a DC"),
        ("effect Raln ward conc", "conc by WHO"),
        ("effect Raln ward ac=18", "is a change"),
        ("effect Raln ongoing 5 frie", "fire"),
        ("wait", "how long"),
        ("set system 3e", "not a value"),
        ("set mental-base 0", "from 1"),
        ("rolled Raln 12", "owes no roll"),
        ("pool Raln ki 1 recharge 7", "from 1 to 6"),
    ],
)
def test_nonsense_is_refused_with_its_reason(table, line, reason):
    assert reason in game(table, "5e", "add Raln pc").refusal(line)


def test_the_whole_days_of_a_wait_move_the_calendar_and_refill_by_the_week(table):
    game(table, "d20", "add Raln pc", "pool Raln beam 2 week", "spend Raln beam", "wait 50h")
    table.do("spend Raln beam", "days 5")
    assert (table.json()["day"], table.points("Raln", "beam")) == (8, 1)


def test_recharge(table):
    game(table, "5e", "add Wyrm", "pool Wyrm breath 1 recharge 5", "start", "spend Wyrm breath")
    table.faces = [4, 5]
    assert [table.do("next") and table.points("Wyrm", "breath") for _ in range(2)] == [0, 1]
    assert "breath" not in " ".join(table.log(Viewer.TABLE))


@pytest.fixture
def blessed(table):
    pcs = (f"add {name} pc hp=40" for name in ("Raln", "Nokyal", "Brakka", "Ysolde"))
    return game(table, "5e", *pcs, "effect Raln,Nokyal,Brakka bless 1m conc by Ysolde")


def bearers(table):
    return [name for name in table.names if "bless" in table.effects(name)]


@pytest.mark.parametrize(("total", "left"), [(10, 0), (11, 3)])
def test_damage_owes_a_concentration_save(blessed, total, left):
    blessed.do("temp Ysolde 30", "damage Ysolde 23")
    assert owed(blessed) == [("Ysolde", "concentration", 11)]
    blessed.do(f"rolled Ysolde {total}", "apply")
    assert len(bearers(blessed)) == left


@pytest.mark.parametrize(("system", "dc"), [("5e", 35), ("5e-2024", 30)])
def test_the_highest_concentration_dc(blessed, system, dc):
    blessed.do(f"set system {system}", "edit Ysolde hp=99", "damage Ysolde 70", "edit Ysolde hp=20")
    assert owed(blessed) == [("Ysolde", "concentration", dc)]


@pytest.mark.parametrize(
    "lines",
    [
        ["damage Ysolde 40"],
        ["effect Ysolde stunned"],
        ["clear Ysolde concentration"],
        ["remove Ysolde"],
        ["add Orc wis=30", "save Orc wis 2 by Ysolde or held conc"],
    ],
)
def test_concentration_ends_on_all_bearers(blessed, lines):
    blessed.do(*lines)
    assert (bearers(blessed), owed(blessed)) == ([], [])


def test_only_the_same_name_in_the_same_turn_adds_to_it(blessed):
    blessed.do("effect Ysolde bless conc by Ysolde")
    assert len(bearers(blessed)) == 4
    blessed.do("next", "effect Raln bless 1m conc by Ysolde")
    assert bearers(blessed) == ["Raln"]


def test_a_save_ends_an_effect(table):
    game(table, "5e", "add Raln pc init=9", "add Orc wis=10 init=5", "start")
    table.do("effect all held save wis 14", "next")
    table.faces = [14]
    table.do("next")
    assert owed(table) == [("Raln", "save", 14)]
    table.do("rolled Raln 13", "apply")
    assert (table.effects("Raln"), table.effects("Orc")) == (["held"], [])


@pytest.mark.parametrize(("system", "rolls"), [("5e", []), ("4e", [("Raln", "save", 10)])])
def test_a_bare_save_is_owed_only_in_4e(table, system, rolls):
    assert owed(game(table, system, "add Raln pc", "effect Raln slowed save", "next")) == rolls


def test_with_the_tables_dice_a_foe_owes_too(table):
    game(table, "5e", "set dice table", "add Orc dex=10", "save Orc dex 12")
    assert owed(table) == [("Orc", "save", 12)]


@pytest.mark.parametrize(("system", "hp"), [("5e", 83), ("4e", 88)])
def test_ongoing_damage(table, system, hp):
    game(table, system, "add Raln pc hp=100", "effect Raln ongoing 5 fire")
    table.do("effect Raln ongoing 10 fire", "effect Raln bleeding ongoing 2 end", "next")
    assert table["Raln"]["hp"] == hp


def test_ongoing_damage_ticks_once_for_each_round_and_may_allow_a_save(table):
    game(
        table, "5e", "add Orc hp=50 wis=10", "effect Orc guardians 2 ongoing 9 radiant half wis 15"
    )
    table.faces = [15, 14]
    table.do(*["next"] * 4)
    assert table["Orc"]["hp"] == 50 - 4 - 9


def test_a_foe_that_falls_as_its_turn_starts_loses_it(table):
    game(table, "5e", "add Raln pc init=9", "add Orc hp=3 init=5", "start", "effect Orc ongoing 3")
    table.do("next")
    assert table.turn == (2, "Raln")


def test_surprise_takes_a_turn_but_effects_tick(table):
    game(table, "5e", "add Raln pc init=5", "add Orc hp=9 init=9", "effect Orc ongoing 2")
    table.do("start surprised foes")
    assert (table.turn, table["Orc"]["hp"]) == ((1, "Raln"), 7)
    table.do("next")
    assert table.turn == (2, "Orc")


def test_surprise_in_2024_is_disadvantage(table):
    game(table, "5e-2024", "add Raln pc init=5", "add Orc dex=14").faces = [19, 4]
    table.do("start surprised Orc")
    assert (table["Orc"]["init"], table.turn) == (6, (1, "Orc"))


@pytest.mark.parametrize(("system", "turn"), [("d20", "Ogre"), ("old-school", "Raln")])
def test_next_group_passes_copies_or_a_side_in_one_undo(table, system, turn):
    game(table, system, "add 3 Imp hp=9 init=6", "add Ogre init=6", "add Raln pc init=1", "start")
    table.do("effect Imp3 ongoing 2", "next group")
    assert (table.turn, table["Imp 3"]["hp"]) == ((1, turn), 7)
    table.do("undo")
    assert table.turn == (1, "Imp 1")


def test_with_the_tables_dice_a_round_waits_for_its_counts(table):
    game(table, "old-school", "set dice table", "add Raln pc init=6", "add Orc init=1", "start")
    table.do("effect Orc held 1", "next", "next")
    assert (table.turn, table.effects("Orc")) == ((2, None), ["held"])
    table.do("init party 2", "init foes 5")
    assert (table.turn, table.effects("Orc")) == ((2, "Orc"), ["held"])
    table.do("next")
    assert table.effects("Orc") == []


def test_morale_is_rolled_once_a_kind_and_shows_no_number(table):
    game(
        table,
        "old-school",
        "add 2 Imp hp=4 morale=8",
        "add Ogre morale=10",
        "add Rat hp=1",
        "start",
    )
    assert "morale=" in table.refusal("morale foes")
    table.do("damage Rat 1")
    assert "Morale?" in table.screen()
    table.faces = [5, 4, 5, 5]
    said = table.do("morale foes", viewer=Viewer.TABLE)
    assert said == "Morale: Imp 1 and Imp 2 break. Morale: Ogre holds."
    assert "Morale?" not in table.screen()


def test_a_troll_is_not_out_until_it_starts_a_turn_without_regenerating(table):
    game(table, "5e", "add Raln pc init=9", "add Ogre hp=30 regen=10/acid,fire init=5", "start")
    table.do("damage Ogre 99", "next")
    assert (table.turn, table["Ogre"]["hp"]) == ((1, "Ogre"), 10)
    table.do("next", "damage Ogre 1 fire", "next")
    assert table["Ogre"]["hp"] == 9
    table.do("next", "damage Ogre 9 acid", "next")
    assert state(table, "Ogre") == (0, "dead")


def test_plain_regeneration_stops_at_0(table):
    game(table, "5e", "add Imp hp=30 regen=10", "damage Imp 15", "next", "damage Imp 25", "next")
    assert state(table, "Imp") == (0, "down")


def test_the_empty_board_offers_the_games_and_then_the_house_rules(table):
    assert "Mutant Future" in table.screen()
    assert "Resolve only" in table.keys("6")
    table.keys("2" + "1")
    assert [table.json()["settings"][name] for name in ("system", "rules")] == [
        "mutant-future",
        "resolve",
    ]


def test_the_hint_asks_for_the_game_only_when_a_pc_first_drops(table):
    table.do("add Raln pc hp=9", "damage Raln 9")
    assert "Which game" in table.screen()
    table.do("heal Raln 5", "damage Raln 9")
    assert "Which game" not in table.screen()


def test_i_goes_on_from_those_with_no_count(table):
    table.do("add Raln pc init=12", "add Nokyal pc", "add 2 Imp")
    table.keys("i5\r7\r")
    assert [table[name]["init"] for name in ("Raln", "Nokyal", "Imp 2")] == [12, 5, 7]


def test_with_the_tables_dice_the_first_round_waits_too(table):
    game(table, "old-school", "set dice table", "add Raln pc", "add Orc", "start")
    assert table.turn == (1, None)
    table.do("init Raln 2", "init Orc 5")
    assert table.turn == (1, "Orc")


def test_a_troll_that_rises_only_to_fall_does_not_hang_the_turn(table):
    game(table, "5e", "add Troll", "start", "damage Troll 84", "effect Troll ongoing 10", "next")
    assert table.turn == (2, None)


@pytest.mark.parametrize(
    "line", ["morale foes", "attack foes Bob", "attack Bob foes each", "edit foes ac=+1"]
)
def test_a_group_does_not_tell_of_a_hidden_creature_that_lacks_a_number(table, line):
    game(table, "old-school", "add 2 Orc hd=1 ac=6 morale=8 damage=1", "add Lurker hidden")
    said = table.do("add Bob pc hp=9 ac=5 damage=1", line, viewer=Viewer.TABLE)
    assert "omeone" not in said


def test_a_save_ends_only_its_own_casters_effect(blessed):
    blessed.do("effect Raln held conc by Nokyal save wis 10")
    blessed.do("effect Raln held conc by Brakka save wis 20", "next", "rolled Raln 12", "apply")
    assert (blessed.effects("Raln"), owed(blessed)) == (["bless", "held"], [("Raln", "save", 20)])


def test_a_secret_effect_counts_beside_a_public_one_of_its_name(table):
    table.do("add Raln pc ac=10", "effect Raln curse hit=-1", "effect Raln curse ac=-4 secret")
    assert (table["Raln"]["ac"], table.json(Viewer.TABLE)["creatures"][0]["ac"]) == (6, 10)


def test_in_5e_exhausted_is_exhaustion(table):
    game(table, "5e", "add Raln pc", "effect Raln exhaustion 2", "effect Raln exhausted")
    assert [effect["level"] for effect in table["Raln"]["effects"]] == [3]


def test_one_burn_stops_one_round_of_a_wait(table):
    table.do("add Grum ally hp=50 regen=5/fire", "damage Grum 20 fire", "wait 3")
    assert table["Grum"]["hp"] == 40


def test_an_ally_is_no_copy_of_a_foe(table):
    table.do("add Wolf ally init=10", "add Wolf init=9", "add Bob pc init=1", "start", "next group")
    assert table.turn == (1, "Wolf 2")
