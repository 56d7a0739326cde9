import pytest


@pytest.fixture
def duel(table):
    table.do("set rules willpower", "add Raln pc cha=16", "add Acolyte will=1")
    return table


@pytest.mark.parametrize(
    ("formula", "fields", "size"),
    [
        ("cha", "pc cha=16", 4),
        ("cha", "pc cha=9", 0),
        ("cha", "pc cha=3", 0),
        ("wis+cha", "pc wis=14 cha=13", 3),
        ("best", "pc wis=18 cha=8", 5),
        ("cha", "cha=20", None),
        ("cha", "wis=16 cha=12 will=auto", 3),
        ("cha", "wis=15 will=auto", None),
        ("cha", "will=2 elite", 3),
    ],
)
def test_pool_sizes(table, formula, fields, size):
    said = table.do(f"set will {formula}", f"add A {fields}")
    assert table["A"]["pools"].get("will", {}).get("max") == size
    assert ("Will pool of 0" in said) == (size == 0)


@pytest.mark.parametrize(
    ("totals", "dcs", "outcome"),
    [
        ([16, 22], [18, 20], "succeeds"),
        ([16, 17, 21], [18, 20, 21], "succeeds"),
        ([12, 13], [18, 24], "fails outright"),
        ([7], [18], "fails outright"),
        ([18], [18], "succeeds"),
    ],
)
def test_struggles_against_dc_18(duel, totals, dcs, outcome):
    said = [duel.do(f"check Raln {totals[0]} dc 18")]
    said += [duel.do("extend Raln", "next", f"retry Raln {total}") for total in totals[1:]]
    assert all(f"vs DC {dc}:" in text for dc, text in zip(dcs, said, strict=True))
    assert outcome in said[-1]
    assert (duel.lanes, duel.points("Raln", "will")) == ([], 5 - len(totals))


@pytest.mark.parametrize(("total", "penalty", "dc"), [(15, -3, 21), (8, -10, 28)])
def test_the_dc_and_the_penalty_are_one_adjustment(duel, total, penalty, dc):
    duel.do(f"check Raln {total} dc 18", "extend Raln")
    assert (duel.lanes[0]["penalty"], duel.lane) == (penalty, ("locked", dc))


@pytest.mark.parametrize(("total", "dc"), [(16, 16), (26, 6)])
def test_the_opponent_may_extend(duel, total, dc):
    duel.do(f"check Raln {total} dc 16 vs Acolyte")
    assert "only the loser pays" in duel.refusal("extend Raln")
    duel.do("extend Acolyte")
    assert duel.lane == ("locked", dc)


def test_an_opponent_beaten_by_eleven_may_not(duel):
    assert "Raln wins outright" in duel.do("check Raln 27 dc 16 vs Acolyte")
    assert duel.lanes == []


def test_a_new_round_moves_no_dc_and_charges_nothing(duel):
    duel.do("check Raln 15 dc 18", "extend Raln")
    assert "next round" in duel.refusal("retry Raln 20")
    duel.do("next", "next", "next")
    assert (duel.lane, duel.points("Raln", "will")) == (("due", 21), 3)


def test_an_offer_waits_and_a_late_extension_is_due_at_once(duel):
    duel.do("check Raln 15 dc 18", "next", "check Raln 20 dc 5")
    assert duel.lane == ("offer", 18)
    duel.do("extend Raln")
    assert duel.lane == ("due", 21)


def test_an_empty_pool_still_gets_the_offer_and_no_pool_gets_none(duel):
    duel.do("add Mule ally", "check Mule 15 dc 18", "drain Raln will 9", "check Raln 15 dc 18")
    assert duel.lane == ("offer", 18)
    assert "no Will left" in duel.refusal("extend Raln")


def test_a_foe_passes_through_every_stage_whatever_it_has(table):
    table.do("add Orc", "check Orc 15 dc 18")
    assert table.lane == ("open", 18)
    table.do("reveal Orc")
    assert table.lane == ("offer", 18)
    table.do("concede Orc", "set rules resolve", "check Orc 15 dc 18", "reveal Orc")
    assert table.lanes == []


def test_a_new_base_keeps_the_last_margin(duel):
    duel.do("check Raln 12 dc 15 vs Acolyte", "extend Raln", "next", "retry Raln 10 dc 9")
    assert duel.lane == ("offer", 12)


def test_a_miss_lowers_the_number_to_roll_under(duel):
    duel.do("check Raln 14 dc 12 under", "extend Raln")
    assert duel.lane == ("locked", 10)
    assert "succeeds" in duel.do("next", "retry Raln 10")


def test_the_boosted_total_sets_the_margin(table):
    table.do("add Raln pc wil=14 cha=12", "check Raln 5", "spend Raln roll 3 10")
    table.do("reveal Raln dc 18", "extend Raln")
    assert (table.lane, table["Raln"]["resolve_used"]) == (("locked", 21), 3)


def test_whoever_concedes_loses_and_a_reflected_effect_falls_on_them(duel):
    duel.do("check Raln 19 dc 16 vs Acolyte reflect", "extend Acolyte")
    assert "Acolyte wins against Raln. The effect falls on Raln." in duel.do("concede Raln")


def test_struggles_survive_a_fights_start_and_end_but_not_a_departure(duel):
    duel.do("add Orc", "check Raln 19 dc 16 vs Acolyte", "extend Acolyte", "start", "end")
    assert (duel.names, duel.lane) == (["Raln", "Acolyte"], ("due", 13))
    assert "struggle ends" in duel.do("remove Acolyte")
    assert duel.lanes == []


def test_several_lanes_need_a_number(duel):
    duel.do("check Raln 15 dc 18", "check Raln 10 dc 12")
    assert "lane 1 or lane 2" in duel.refusal("extend Raln")
    duel.do("extend Raln lane 2 for he will not let go")
    assert [lane["story"] for lane in duel.lanes] == [None, "he will not let go"]


def test_an_extra_action_is_once_a_turn(duel):
    duel.do("edit Raln will=6", "start", "spend Raln action")
    assert "once a turn" in duel.refusal("spend Raln action")
    duel.do("next", "spend Raln action")
    assert duel.points("Raln", "will") == 2


@pytest.mark.parametrize("between", [["check Raln 9 dc 1"], ["start", "end"], ["days 1"]])
def test_a_second_short_rest_needs_something_between(duel, between):
    duel.do("spend Raln grit 4", "rest short", "rest short")
    assert duel.points("Raln", "will") == 1
    duel.do(*between, "rest short")
    assert duel.points("Raln", "will") == 2


@pytest.mark.parametrize(
    ("lines", "will"),
    [
        (["rest long"], 4),
        (["rest long 2"], 2),
        (["set short-rest off", "rest short"], 0),
        (["sleep"], 4),
        (["sleep 2 poor 1"], 2),
        (["days 3"], 0),
        (["grant party will 9 a song"], 4),
    ],
)
def test_recovery(duel, lines, will):
    duel.do("spend Raln grit 4", *lines)
    assert duel.points("Raln", "will") == will


def test_naturals_come_before_the_offer(duel):
    duel.do("edit Raln will=1", "check Raln 3 dc 30 nat 1")
    assert duel.points("Raln", "will") == 1
    duel.do("set naturals on", "check Raln 8 dc 10 nat 1")
    assert "no Will left" in duel.refusal("extend Raln")
    duel.faces = [20]
    assert "turn the effect" in duel.do("check Raln d20+9 dc 10 vs Acolyte")
    assert duel.points("Raln", "will") == 1


def test_a_turn_that_resumes_is_the_same_turn(duel):
    duel.do("init Raln 1", "init Acolyte 2", "start", "delay Acolyte", "spend Raln action")
    duel.do("act Acolyte", "next")
    assert "once a turn" in duel.refusal("spend Raln action")


def test_the_log_tells_what_an_override_really_did(duel):
    assert "overruled" not in duel.do("drain! Raln will 9")
    said = duel.do("check Raln 15 dc 18", "extend! Raln")
    assert "pays 0 Will" in said and "overruled" in said
