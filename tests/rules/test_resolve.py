import pytest


@pytest.fixture
def raln(table):
    table.do("add Raln pc wil=14 cha=12 hp=20 ac=16")
    return table


@pytest.mark.parametrize(
    ("fields", "size"),
    [("pc wil=14", 7), ("pc wil=9", 4), ("pc wil=1", 0), ("resolve=3", 3), ("wil=14", None)],
)
def test_the_pool_is_half_a_pcs_wil_or_given(table, fields, size):
    table.do(f"add A {fields}")
    assert table["A"]["pools"].get("resolve", {}).get("max") == size


def test_a_changed_maximum_moves_the_current_value_and_a_level_refills_nothing(raln):
    raln.do("spend Raln mutation 3", "edit Raln wil=18 level=8")
    assert raln.points("Raln", "resolve") == 6
    raln.do("edit Raln wil=4")
    assert raln.points("Raln", "resolve") == 0


@pytest.mark.parametrize(("level", "dice"), [(1, 1), (7, 1), (8, 2), (14, 2), (15, 3), (22, 4)])
def test_dice_a_point_go_by_level(raln, level, dice):
    raln.faces = [1] * (dice - 1) + [5, 6]
    assert "+5" in raln.do(f"edit Raln level={level}", "spend Raln roll")
    assert raln.faces == [6]


@pytest.mark.parametrize(
    ("dice", "bonus"), [("1 1 2 4", 4), ("2 1 2 4 6 3 3", 10), ("2 4 6", 10), ("2 10", 10)]
)
def test_physical_dice_at_level_15(raln, dice, bonus):
    raln.do("edit Raln level=15", "check Raln 5", f"spend Raln roll {dice}")
    assert raln.lanes[0]["total"] == 5 + bonus


@pytest.mark.parametrize("dice", ["1 7", "1 0", "2 1", "2 13", "2 7 1", "1 1 2", "2 1 2 3"])
def test_impossible_dice_are_refused(raln, dice):
    raln.do("edit Raln level=15")
    assert raln.refusal(f"spend Raln roll {dice}")


@pytest.mark.parametrize(("first", "second"), [("roll", "attack"), ("attack", "roll")])
def test_a_roll_and_a_special_action_exclude_each_other(raln, first, second):
    raln.do(f"spend Raln {first}")
    assert "this round" in raln.refusal(f"spend Raln {second}")
    assert raln.points("Raln", "resolve") == 6


def test_different_special_actions_mix_but_attack_is_once_a_round(raln):
    raln.do("spend Raln attack", "spend Raln boost")
    assert "once a round" in raln.refusal("spend Raln attack")
    raln.do("spend Raln boost")
    assert raln.points("Raln", "resolve") == 4


@pytest.mark.parametrize("use", ["roll", "attack", "defense", "mental", "mutation"])
def test_three_a_round(raln, use):
    raln.do("spend Raln roll 2", "spend Raln mental 1")
    assert "limit is 3" in raln.refusal(f"spend Raln {use}")


@pytest.mark.parametrize("renewal", ["next", "start", "rest short", "rest long", "days 1"])
def test_the_allowance_is_fresh_after(raln, renewal):
    raln.do("spend Raln roll 3", renewal, "spend Raln attack")
    assert raln["Raln"]["resolve_used"] == 1


def test_the_allowance_is_per_table_round_and_counts_off_turn_spends(raln):
    raln.do("init Raln 5", "add Orc init=10", "start", "spend Raln mental 3", "next")
    assert "limit is 3" in raln.refusal("spend Raln attack")
    raln.do("next", "spend Raln mental 3", "end", "spend Raln attack")
    assert raln.points("Raln", "resolve") == 0


def test_defence_can_be_made_a_special_action(raln):
    raln.do("set defense special", "spend Raln roll")
    assert "no special action" in raln.refusal("spend Raln mental")
    assert "mutation" in raln.do("spend Raln mutation 1 laser eyes")
    raln.do("next", "set defense free", "spend Raln defense", "set defense special")
    assert "special action" in raln.refusal("spend Raln roll")


@pytest.mark.parametrize(
    ("wil", "points", "raised"), [(14, 1, 16), (14, 2, 18), (14, 3, 21), (5, 2, 7)]
)
def test_mental_defence(raln, wil, points, raised):
    assert f"WIL {raised} " in raln.do(f"edit Raln wil={wil}", f"spend Raln mental {points}")
    assert raln["Raln"]["pools"]["resolve"]["max"] == wil // 2


def test_mental_defence_by_d6(raln):
    raln.faces = [6]
    assert "WIL 20 " in raln.do("set mental d6", "spend Raln mental")
    assert "WIL 21 " in raln.do("spend Raln mental 2 3 4")


@pytest.mark.parametrize(
    ("armor", "nimble", "ac"),
    [
        ("ascending", "no", 20),
        ("ascending", "yes", 22),
        ("descending", "no", 12),
        ("descending", "yes", 10),
    ],
)
def test_defence_lasts_until_the_start_of_its_next_turn(raln, armor, nimble, ac):
    raln.do(f"set armor {armor}", f"edit Raln nimble={nimble} init=5", "add Orc init=10")
    raln.do("start", "next", "spend Raln defense", "next")
    assert (raln["Raln"]["ac"], raln.effects("Raln")) == (ac, ["defending"])
    raln.do("next")
    assert (raln["Raln"]["ac"], raln.effects("Raln")) == (16, [])


def test_only_the_dying_stabilise(raln):
    assert "not dying" in raln.refusal("spend Raln stable")
    raln.do("damage Raln 23", "spend Raln stable")
    assert (raln["Raln"]["health"], raln["Raln"]["hp"]) == ("stable", -3)
    raln.do("damage Raln 1")
    assert raln["Raln"]["health"] == "dying"


@pytest.mark.parametrize("use", ["ability", "recall"])
def test_naming_an_own_pool_gives_it_a_point(raln, use):
    raln.do("pool Raln slots 3 long", "spend Raln slots 2", f"spend Raln {use} Slots")
    assert raln.points("Raln", "slots") == 2


def test_each_point_has_its_own_week(raln):
    raln.do("spend Raln roll 2", "days 3", "spend Raln boost")
    assert raln["Raln"]["pools"]["resolve"]["returns"] == [8, 8, 11]
    for days, day, points in ((3, 7, 4), (1, 8, 6), (2, 10, 6), (1, 11, 7)):
        raln.do(f"days {days}")
        assert (raln.json()["day"], raln.points("Raln", "resolve")) == (day, points)


def test_a_long_rest_refills_will_and_not_resolve(raln):
    raln.do("spend Raln boost", "spend Raln grit 2", "rest long")
    assert (raln.points("Raln", "resolve"), raln.points("Raln", "will")) == (6, 2)


def test_a_grant_cancels_the_furthest_timer_and_a_drain_starts_one(raln):
    raln.do("spend Raln boost", "days 2", "drain Raln resolve 2", "grant Raln resolve")
    assert raln["Raln"]["pools"]["resolve"]["returns"] == [8, 10]


def test_an_override_is_logged_and_stops_at_zero(raln):
    raln.do("edit Raln wil=6", "spend Raln roll 2")
    assert "overruled" in raln.do("spend! Raln mutation 3")
    assert raln.points("Raln", "resolve") == 0


def test_resolve_goes_before_the_reveal_and_subtracts_on_a_roll_under(raln):
    raln.do(
        "check Raln 15 dc 10 under", "spend Raln roll 1 2", "spend Raln roll 1 1", "reveal Raln"
    )
    assert raln.lanes[0]["total"] == 12
    assert "revealed" in raln.refusal("spend Raln roll")


def test_a_rule_that_is_off_has_no_pool(raln):
    raln.do("set rules willpower")
    assert list(raln["Raln"]["pools"]) == ["will"]
    assert "Resolve is off" in raln.refusal("spend Raln attack")
