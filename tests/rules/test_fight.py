import pytest


@pytest.fixture
def fight(table):
    table.do("add A pc hp=10 init=20", "add B hp=10 init=15", "add C hp=10 init=10", "start")
    return table


def turns(table, count):
    return [table.do("next") and table.turn for _ in range(count)]


def test_copies_are_numbered_for_good_and_share_a_roll(table):
    table.faces = [12, 3]
    table.do("add 3 Goblin mod=2", "add Ogre", "start", "remove gob3", "add Goblin init=1")
    assert [(each["name"], each["init"]) for each in table.json()["creatures"]] == [
        ("Goblin 1", 14), ("Goblin 2", 14), ("Ogre", 3), ("Goblin 4", 1),
    ]  # fmt: skip


def test_hit_dice_are_rolled_for_each_copy(table):
    table.faces = [1, 2, 5, 6]
    table.do("add 2 Rat hp=2d6+1")
    assert [table[name]["max_hp"] for name in table.names] == [4, 12]


def test_a_count_of_zero_or_less_is_a_count(table):
    table.do("add Slow init=-2", "add Zero init=0", "add Any", "start")
    assert (table.names, table["Zero"]["init"]) == (["Any", "Zero", "Slow"], 0)


@pytest.mark.parametrize(
    ("ties", "order"), [("modifier", "QPS"), ("party", "PSQ"), ("foes", "SQP")]
)
def test_ties(table, ties, order):
    table.do(f"set ties {ties}", "add S init=9", "add P pc init=9 mod=1", "add Q init=9 mod=3")
    assert "".join(table.names) == order


def test_a_tie_settled_by_hand_stays_settled(fight):
    fight.do("add D init=15", "move D up", "add E init=18", "init C 1", "edit B mod=9", "next")
    assert fight.names == ["A", "E", "D", "B", "C"]


def test_initiative_each_round(table):
    table.faces = [10, 5, 2, 19]
    table.do("set initiative rounds", "add A", "add B", "start")
    assert turns(table, 3) == [(1, "B"), (2, "B"), (2, "A")]


def test_initiative_by_sides(table):
    table.faces = [2, 5, 6, 1]
    table.do("set initiative sides", "add A pc mod=9", "add Orc", "add B ally", "start", "add Rat")
    assert table.names == ["Orc", "Rat", "A", "B"]
    assert turns(table, 4)[-1] == (2, "A")


@pytest.mark.parametrize(
    "change",
    ["remove A", "add D init=30", "hide B", "init B 2", "init A 1", "move B up", "edit B hp=3"],
)
def test_nothing_but_next_moves_the_turn(fight, change):
    fight.do("next", change)
    assert fight.turn == (1, "B")
    assert turns(fight, 1) == [(1, "C")]


def test_removing_the_last_creature_on_its_turn_goes_forwards(fight):
    said = fight.do("next", "next", "remove C")
    assert (fight.turn, said.count("A's turn")) == ((2, "A"), 1)


def test_a_late_arrival_above_the_turn_waits_for_the_next_round(fight):
    fight.do("next", "add Early init=18", "add Late init=12")
    assert turns(fight, 4) == [(1, "Late"), (1, "C"), (2, "A"), (2, "Early")]


def test_a_turns_start_does_not_fire_twice(fight):
    fight.do("pool A roar 1 turn", "spend A roar", "add D init=30", "remove B", "move A down")
    fight.do("delay A", "act A")
    assert fight.points("A", "roar") == 0


def test_a_delayer_steps_in_keeps_the_place_and_gets_no_second_turn(fight):
    fight.do("delay A", "next", "act A")
    assert (fight.turn, fight.names) == ((1, "A"), ["B", "A", "C"])
    assert turns(fight, 3) == [(1, "C"), (2, "B"), (2, "A")]


def test_everyone_delaying_ends_the_round(fight):
    fight.do("delay A", "delay B", "delay C")
    assert fight.turn == (2, "A")


def test_the_dying_keep_their_turn_and_the_down_are_skipped(fight):
    fight.do("damage A,B 12")
    assert (fight["A"]["health"], fight["B"]["health"]) == ("dying", "down")
    assert turns(fight, 2) == [(1, "C"), (2, "A")]


def test_a_fight_with_nobody_able_is_refused(fight):
    fight.do("edit A dead", "damage foes 99")
    assert "Nobody is able" in fight.refusal("next")


def test_the_end_clears_the_fight_and_the_next_begins_at_round_one(fight):
    fight.do("add Mule ally init=1", "effect A hasted 9", "effect A cursed", "damage A 3")
    fight.do(*["next"] * 9, "end")
    assert (fight.names, fight.turn, fight.effects("A")) == (
        ["A", "Mule"],
        (None, None),
        ["cursed"],
    )
    assert (fight["A"]["init"], fight["A"]["hp"]) == (None, 7)
    fight.do("start")
    assert fight.turn[0] == 1


def test_temporary_hp_keeps_the_higher_and_goes_first(fight):
    fight.do("temp A 5", "temp A 3", "damage A 7")
    assert (fight["A"]["hp"], fight["A"]["temp_hp"]) == (8, 0)


def test_healing_counts_up_from_the_current_value_and_stops_at_the_maximum(fight):
    fight.do("damage A 14", "heal A 5")
    assert fight["A"]["hp"] == 1
    fight.do("heal A 99")
    assert fight["A"]["hp"] == 10


def test_one_roll_serves_all_targets_and_half_rounds_down(fight):
    fight.faces = [3, 4]
    fight.do("damage all 2d6 half A")
    assert [fight[name]["hp"] for name in "ABC"] == [7, 3, 3]


def test_a_creature_with_no_hp_can_be_damaged(table):
    table.do("add Statue", "damage Statue 9", "temp Statue 2", "heal Statue 1")
    assert (table["Statue"]["hp"], table["Statue"]["health"]) == (None, "hurt")


def test_a_copy_never_alters_the_library_or_the_encounter(table):
    table.do("define Goblin hp=7", "prepare den 2 Goblin", "deploy den", "damage gob1 5")
    table.do("edit gob2 hp=1", "remove all", "deploy den", "add Goblin")
    assert [table[name]["hp"] for name in table.names] == [7, 7, 7]


def test_preparing_and_deploying_leave_a_fight_as_it_is(fight):
    before = fight.json()
    fight.do("prepare den 2 Wolf init=1", "prepare den Witch hidden init=0")
    assert fight.json() == before
    fight.do("deploy den")
    assert (fight.turn, fight.names[3:]) == ((1, "A"), ["Wolf 1", "Wolf 2", "Witch"])


@pytest.mark.parametrize(
    ("duration", "meanwhile", "ends_on"),
    [
        ("1", [], (2, "B")),
        ("2", [], (3, "B")),
        ("until start C", [], (1, "C")),
        ("until end C", [], (2, "A")),
        ("until start A", [], (2, "A")),
        ("until start B", [], (2, "B")),
        ("until end B", [], (2, "C")),
        ("1", ["damage B 10"], (2, "C")),
        ("until start C", ["damage C 10"], (2, "A")),
        ("until end C", ["remove C"], (2, "A")),
        ("1", ["next", "remove B"], (2, "C")),
    ],
)
def test_an_effect_put_on_in_bs_turn_ends_on_its_turn(fight, duration, meanwhile, ends_on):
    fight.do("next", f"effect A dazed {duration}", *meanwhile)
    while fight.effects("A") and fight.turn[0] < 9:
        said = fight.do("next")
    assert (fight.turn, "dazed ends" in said) == (ends_on, True)
    fight.do("undo")
    assert fight.effects("A") == ["dazed"]


def test_a_save_is_a_reminder_at_the_end_of_the_bearers_turn(fight):
    assert "save" not in fight.do("effect B charmed save", "next")
    assert "B may save against charmed" in fight.do("next")
    assert fight.effects("B") == ["charmed"]


def test_turn_hands_over_with_no_ticks(fight):
    fight.do("effect A dazed until start C", "turn C")
    assert (fight.turn, fight.effects("A")) == ((1, "C"), ["dazed"])


@pytest.mark.parametrize(
    ("refill", "too_early", "in_time"),
    [
        ("turn", "next", ["next", "next"]),
        ("round", "next", ["next", "next"]),
        ("fight", "rest long", ["end"]),
        ("short", "days 1", ["rest long"]),
        ("long", "rest short", ["sleep"]),
        ("day", "rest long", ["days 1"]),
        ("never", "sleep 9", ["grant A ki 5"]),
    ],
)
def test_own_pools_refill(fight, refill, too_early, in_time):
    if too_early.startswith(("rest", "days", "sleep")):
        too_early = too_early.replace(" ", "! ", 1)
        in_time = ["end", *in_time] if refill != "fight" else in_time
    fight.do(f"pool A ki 2 {refill}", "spend A ki 2", too_early)
    assert "no ki left" in fight.refusal("spend A ki")
    fight.do(*in_time)
    assert fight.points("A", "ki") == 2


@pytest.mark.parametrize("correction", ["init Wolf 1", "edit Wolf init=1"])
def test_a_late_arrival_whose_count_is_corrected_downwards_acts_this_round(fight, correction):
    fight.do("next", "add Wolf init=30", correction)
    assert turns(fight, 3) == [(1, "C"), (1, "Wolf"), (2, "A")]


@pytest.mark.parametrize(("then", "ends_on"), [("next", (2, "B")), ("act B", (1, "B"))])
def test_an_effect_waits_for_a_delayers_next_turn(fight, then, ends_on):
    said = fight.do("next", "delay B", "effect A dazed until start B", then)
    while "dazed ends" not in said:
        said = fight.do("next")
    assert fight.turn == ends_on


def test_a_delayer_who_goes_down_stops_delaying(fight):
    fight.do("delay B", "damage B 10", "next", "next")
    assert not fight["B"]["delaying"]


def test_moving_never_erases_a_count(table):
    table.do("add A init=10", "add B")
    assert "no count yet" in table.refusal("move A down")


def test_the_dying_can_be_stabilised_at_no_cost_and_the_dead_do_not_act(fight):
    assert fight.do("damage A 12", "stabilise A") == "A is stable."
    fight.do("edit A dead will=2")
    assert fight.refusal("spend A grit") == fight.refusal("check A 9") == "A is dead."
