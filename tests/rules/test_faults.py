"""What a GM types that was once misread or refused, and the house rules' edges."""

import random

import pytest

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.rules.core import limits
from tracker.rules.core.dice import Dice
from tracker.rules.core.notation import read_amount
from tracker.rules.core.problems import Mistake


@pytest.fixture
def raln(table):
    table.do("add Raln pc hp=31 ac=15 init=10 wil=14 cha=14 level=3")
    return table


@pytest.mark.parametrize(
    "line", ["3x Kobold", "Kobold x3", "3 x Kobold", "x3 Kobold", "1d4 Kobold"]
)
def test_a_count_is_a_count(table, line):
    table.faces = [3]
    table.do(f"add {line}")
    assert table.names == ["Kobold 1", "Kobold 2", "Kobold 3"]


def test_a_prepared_count_is_rolled_at_each_deploy(table):
    assert "1d4 Wolf" in table.do("prepare den 1d4 Wolf")
    table.faces = [2, 4]
    assert [table.do("deploy den").count("Wolf") for _ in range(2)] == [2, 4]


@pytest.mark.parametrize(
    ("edit", "field", "value"),
    [
        ("hp=+5", "max_hp", 36),
        ("hp=-5", "max_hp", 26),
        ("level=+1", "level", 4),
        ("wil=-2", "wil", 12),
        ("ac=+2", "ac", 17),
        ("ac=-2", "ac", -2),
        ("mod=\u22121", "mod", -1),
        ("mod=\u20131", "mod", -1),
    ],
)
def test_a_sign_is_a_change_where_a_field_cannot_be_negative(raln, edit, field, value):
    raln.do(f"edit Raln {edit}")
    assert raln["Raln"][field] == value


def test_a_change_needs_a_number_and_keeps_to_its_range(raln):
    assert "no wis= to change" in raln.refusal("edit Raln wis=+2")
    assert "must be 1 to" in raln.refusal("edit Raln hp=-31")
    raln.do("edit Raln resolve=+1", "edit Raln will=+2")
    assert (raln.points("Raln", "resolve"), raln.points("Raln", "will")) == (8, 5)


@pytest.mark.parametrize(
    ("typed", "count"), [("+2", 12), ("-2", -2), ("14.5", 14.5), ("14,5", 14.5)]
)
def test_counts(raln, typed, count):
    raln.do(f"init Raln {typed}")
    assert raln["Raln"]["init"] == count


def test_exhaustion_has_levels_and_lasts(raln):
    raln.do("effect Raln exhaustion 2", "next", "next", "next", "sleep")
    assert raln["Raln"]["effects"] == [{"name": "exhaustion", "level": 2}]
    raln.do("effect Raln exhaustion")
    assert raln["Raln"]["effects"][0]["level"] == 3


def test_the_longer_effect_stands_unless_overruled(raln):
    assert "lasts longer" in raln.do("effect Raln haste 10", "effect Raln haste 2")
    assert raln["Raln"]["effects"][0]["rounds"] == 10
    raln.do("effect! Raln haste 2")
    assert raln["Raln"]["effects"][0]["rounds"] == 2


@pytest.mark.parametrize(
    ("line", "left"), [("temp Raln 0", 0), ("temp! Raln 2", 2), ("temp Raln 2", 20), ("sleep", 0)]
)
def test_temporary_hit_points_can_go_down(raln, line, left):
    raln.do("temp Raln 20", line)
    assert raln["Raln"]["temp_hp"] == left


def test_a_long_rest_ends_what_a_save_would(raln):
    raln.do("effect Raln slowed save", "rest short")
    assert raln.effects("Raln") == ["slowed"]
    raln.do("sleep 3")
    assert raln.effects("Raln") == []


@pytest.mark.parametrize("line", ["days 2", "sleep", "rest short", "rest long", "wait 1h"])
def test_time_does_not_pass_in_a_fight_unless_overruled(raln, line):
    raln.do("start")
    assert "A fight is under way" in raln.refusal(line)
    assert "overruled" in raln.do(f"{line} ".replace(" ", "! ", 1))


def test_marks_give_one_check_each(raln):
    raln.do("add Nokyal pc", "add Brakka pc")
    raln.keys("1m2m3mc" + "11\r12\r13\r")
    assert [(lane["who"], lane["total"]) for lane in raln.lanes] == [
        ("Raln", 11), ("Nokyal", 12), ("Brakka", 13),
    ]  # fmt: skip


def test_what_cannot_be_unseen_asks_first(raln):
    raln.do("add Spy hidden init=20", "add Orc hp=15 init=1", "start")
    assert "Spy" not in raln.keys("bu")
    assert "Spy" in raln.keys("y")
    assert "15/15" not in raln.keys("3ep")
    assert "15/15" in raln.keys("y")


def test_a_change_of_rules_in_a_fight_asks_first(raln):
    raln.do("start")
    raln.keys("oa2n")
    assert raln.json()["settings"]["armor"] == "ascending"


def test_a_name_is_found_without_accents_and_by_any_word(table):
    table.do("add Zoë hp=9", "add 2 Giant Spider hp=9", "add Bjørn hp=9", "add Dire-Wolf hp=9")
    table.do("damage zoe 1", "damage spider2 2", "damage bjorn 3", "damage wolf 4")
    assert [table[name]["hp"] for name in table.names] == [8, 9, 7, 6, 5]
    assert "could be" in table.refusal("damage spider 1")


@pytest.mark.parametrize(
    ("amount", "faces", "total"),
    [
        ("8 + 5", [], 13),
        ("13/2", [], 6),
        ("3d6*10", [1, 2, 3], 60),
        ("(2d6+3)/2", [4, 4], 5),
        ("4d6dl1", [1, 2, 3, 4], 9),
        ("1d6!", [6, 6, 2], 14),
        ("2d6ro2", [2, 5, 1], 6),
    ],
)
def test_amounts(table, amount, faces, total):
    table.do("add Ogre hp=100")
    table.faces = list(faces)
    table.do(f"damage Ogre {amount}")
    assert table["Ogre"]["hp"] == 100 - total


def test_a_roll_takes_a_label_and_can_be_secret(table):
    table.faces = [12, 7, 3]
    table.do("roll d20+5 stealth", "roll d20 secret", "roll d20 ambush secret")
    assert table.log(Viewer.TABLE) == ["d20+5 = 17: stealth."]
    assert table.log()[1:] == ["d20 = 7 (secret).", "d20 = 3 (secret): ambush."]


@pytest.mark.parametrize("keys", ["т", "bλ"])
def test_another_alphabet_is_named_as_the_cause(raln, keys):
    assert "Latin layout" in raln.keys(keys)


def test_an_edit_forgives_no_spent_point(raln):
    raln.do("spend Raln roll 3", "spend Raln grit 3", "pool Raln ki 4", "spend Raln ki 3")
    raln.do("edit Raln wil=2 cha=8", "pool Raln ki 1", "edit Raln wil=14 cha=14", "pool Raln ki 4")
    assert [raln.points("Raln", pool) for pool in ("resolve", "will", "ki")] == [4, 0, 1]


def test_a_mutation_tops_up_its_pool(raln):
    raln.do("pool Raln beam 2 day", "spend Raln beam 2", "spend Raln mutation 1 beam")
    assert raln.points("Raln", "beam") == 1


@pytest.mark.parametrize("use", ["recall", "ability"])
def test_no_point_is_taken_for_a_full_pool(raln, use):
    raln.do("pool Raln slots 2")
    assert "has all of slots" in raln.refusal(f"spend Raln {use} slots")


@pytest.mark.parametrize(
    "lines", [["damage Raln 31"], ["check Raln 9 dc 12", "reveal Raln", "extend Raln"]]
)
def test_an_extra_attack_needs_a_full_attack(raln, lines):
    raln.do(*lines)
    assert "no full attack" in raln.refusal("spend Raln attack")
    assert "overruled" in raln.do("spend! Raln attack")


def test_the_turn_says_that_a_struggle_takes_the_standard_action(raln):
    raln.do("start", "check Raln 9 dc 12", "reveal Raln", "extend Raln")
    assert "standard action" in raln.do("next")


@pytest.mark.parametrize("check", ["2d6 dc 9", "2d6"])
def test_resolve_adds_only_to_a_d20(raln, check):
    raln.do(f"check Raln {check}")
    assert "adds to a d20" in raln.refusal("spend Raln roll 1")


def test_outside_a_fight_each_check_is_a_round(raln):
    raln.do("check Raln 9 dc 30", "spend Raln roll 3", "reveal Raln", "check Raln 9 dc 12")
    raln.do("spend Raln roll 1")
    assert raln.points("Raln", "resolve") == 3


def test_a_spend_and_its_first_check_share_a_round(raln):
    raln.do("spend Raln boost", "check Raln 9 dc 12")
    assert "Raln" in raln.refusal("spend Raln roll 1")


def test_boost_defence_covers_the_foes_next_turns(table):
    table.do("set initiative sides", "add Raln pc wil=14 init=1", "add Orc init=6", "start", "next")
    table.faces = [6, 1]
    table.do("spend Raln defense", "next", "next")
    assert (table.turn, table.effects("Raln")) == ((2, "Orc"), ["defending"])
    table.do("next")
    assert table.effects("Raln") == []


@pytest.mark.parametrize(("answer", "stays"), [([], False), (["extend Raln"], True)])
def test_only_a_struggle_that_was_paid_for_keeps_a_foe(raln, answer, stays):
    raln.do("add Orc hp=5", "start", "check Raln 9 dc 12 vs Orc", "reveal Raln", *answer)
    raln.do("damage Orc 5", "end")
    assert ("Orc" in raln.names) == stays


def test_a_foes_unknown_use_and_empty_pool_read_the_same(table):
    table.do("add Orc", "add Imp", "pool Imp raeg 1", "spend Imp raeg")
    said = [table.refusal(f"spend {who} raeg", Viewer.TABLE)[3:] for who in ("Orc", "Imp")]
    assert said == [' has no use called "raeg", or cannot use it now.'] * 2


@pytest.mark.parametrize("end", ["until start Spy", "until end Spy", "3"])
@pytest.mark.parametrize("count", [30, 15, 1])
def test_removing_a_hidden_anchor_changes_nothing_public(raln, end, count):
    raln.do(f"add Spy hidden init={count}", "add Orc init=20", "start", "turn Spy")
    raln.do(f"effect Raln dazed {end}", "next")
    before = raln.json(Viewer.TABLE)
    raln.do("remove Spy")
    assert raln.json(Viewer.TABLE) == before


def test_undo_asks_when_another_terminal_has_acted(raln):
    Campaign(raln.folder).run("damage Raln 5", Viewer.GM)
    assert "Raln takes 5" in raln.keys("u").split("another terminal")[1]
    assert raln["Raln"]["hp"] == 26
    raln.keys("y")
    assert raln["Raln"]["hp"] == 31


_NOTATION = ["d", "6", "1", "0", "20", "999", "1000", "!", "ro", "kh", "dl", "%", *"+-*/() "]


@pytest.mark.parametrize("seed", range(4))
def test_no_dice_crash_or_pass_a_limit(seed):
    rng, read = random.Random(seed), 0
    for _ in range(4_000):
        text = "".join(rng.choices([*_NOTATION, "2d6", "d2!", "1000d1000"], k=rng.randint(1, 7)))
        try:
            amount = read_amount(text, "It", 0, limits.AMOUNT)
        except Mistake:
            continue
        for die in (lambda sides: sides, lambda _: 1):
            dice = Dice(die)
            assert abs(dice.roll(amount).total) <= limits.AMOUNT
            assert len(dice.rolled) <= 2 * limits.DICE
        read += 1
    assert read > 300


@pytest.mark.parametrize("line", ["Gnoll 3x", "Gnoll hp=3 x3"])
def test_a_count_may_come_last(table, line):
    table.do(f"add {line}")
    assert table.names == ["Gnoll 1", "Gnoll 2", "Gnoll 3"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("add Bob hp=31/31", "is the maximum"),
        ("edit Raln regen=+5", "no sign"),
        ("effect Raln exhaustion +1", "no sign"),
        ("effect Raln ongoing fire 5", "amount first"),
    ],
)
def test_what_could_be_misread_is_refused(raln, line, reason):
    assert reason in raln.refusal(line)


def test_a_sign_changes_an_own_pools_size(raln):
    raln.do("pool Raln ki 3", "pool Raln ki +2", "pool Raln ki -1")
    assert raln.points("Raln", "ki") == 4


@pytest.mark.parametrize(
    ("terms", "read"),
    [
        ("exhaustion level 2", {"name": "exhaustion", "level": 2}),
        ("bless for 1 minute", {"name": "bless", "seconds": 60}),
        ("hex concentration", {"name": "hex", "conc": "Raln"}),
        ("secret curse", {"name": "curse", "secret": True}),
        ("dazed (save ends)", {"name": "dazed", "until": "save"}),
        ("secret", {"name": "secret"}),
    ],
)
def test_no_part_of_an_effect_is_taken_for_its_name(raln, terms, read):
    raln.do("start", f"effect Raln {terms}")
    assert raln["Raln"]["effects"][0].items() >= read.items()


def test_a_shorter_effect_that_does_more_counts_while_it_lasts(raln):
    raln.do("effect Raln shield 10 ac=+2", "effect Raln shield 1 ac=+5")
    assert [raln["Raln"]["ac"], raln.do("next") and raln["Raln"]["ac"]] == [20, 17]
