"""What the forecast says: the budget, what it lacks, what it leaves out, and its ranges."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.boards import Board
from support.random_play import attempt, random_game
from tracker import bestiary
from tracker.audience.viewer import Viewer
from tracker.forecast import effort, weighing
from tracker.language.reader import in_quotes
from tracker.rules.core.problems import Problem
from tracker.rules.systems import SYSTEMS
from tracker.view.reports.forecast import chance_range, forecast_json, forecast_text

ARMED = "ac=14 attack=+5 damage=1d8+3"


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr(weighing, "FIGHTS", 5)
    monkeypatch.setattr(weighing, "FEWEST_TRIALS", 1)


def json_of(*lines, encounter=""):
    return forecast_json(Board(*lines).forecast(encounter))


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
@pytest.mark.parametrize(
    ("xp", "label"),
    [(650, "low"), (651, "moderate"), (975, "moderate"), (1500, "high"), (1501, "beyond")],
)
def test_the_label_is_the_lowest_that_the_xp_does_not_pass(system, xp, label):
    found = json_of(
        f"set system {system}",
        "add Raln pc level=5",
        "add Nokyal pc level=3",
        "add Ghost pc level=9 dead",
        "add Mule ally level=4",
        f"add Brute xp={xp}",
    )
    assert found["budget"] == {"low": 650, "moderate": 975, "high": 1500}
    assert (found["xp"], found["difficulty"]) == (xp, label)


@pytest.mark.parametrize("system", ["d20", "4e", "old-school", "mutant-future"])
def test_other_systems_have_a_fight_but_no_budget(system):
    both = f"hp=9 thac0=19 {ARMED}"
    found = json_of(f"set system {system}", f"add Raln pc {both}", f"add Brute xp=50 {both}")
    assert found["xp"] is found["budget"] is found["difficulty"] is None
    assert [(each["targeting"], each["pools"]) for each in found["outcomes"]] == [
        ("spread", True), ("focus", True), ("spread", False), ("focus", False),
    ]  # fmt: skip


def test_xp_that_is_not_known_is_not_made_up():
    board = Board("set system 5e", "add Raln pc level=25", "add Brute hp=9")
    found = forecast_json(board.forecast())
    assert (found["xp"], found["difficulty"], found["budget"]["high"]) == (None, None, 22_000)
    text = forecast_text(board.do("add 2 goblin").forecast())
    assert "At least 100 XP" in text and "Brute's XP (no cr=); levels past 20" in text


def test_only_the_foes_that_are_left_count():
    found = json_of("set system 5e", "add Raln pc", "add 3 goblin hidden", "damage goblin1 99")
    assert found["xp"] == 100


@pytest.mark.parametrize(
    ("lines", "asked", "answer"),
    [
        (["set system 5e", "add Raln pc hp=9 ac=9", "add goblin"],
         "learn Raln attack=+N damage=DICE", "learn Raln attack=+4 damage=1d6"),
        (["set system 5e", "add Raln pc hp=9 ac=9", "action Raln Nova save dex 9 9 uses 1",
          "add orc"],
         "learn Raln attack=+N damage=DICE", "learn Raln attack=+4 damage=1d6"),
        (["set system 5e", "add Raln pc attack=+4", "add goblin"],
         "learn Raln hp=N ac=N damage=DICE", "learn Raln hp=9 ac=9 damage=1d6"),
        (["set system 5e", f"add Raln pc hp=9 {ARMED}", "add young red dragon", "add giant spider"],
         "learn Raln saves=dex+N,con+N", "learn Raln saves=dex+1,con+2"),
        ([f"add Raln pc hp=9 {ARMED}", "add 2 Brute hp=9 ac=9"],
         'learn "Brute 1" attack=+N damage=DICE', 'learn "Brute 1" attack=+4 damage=1d6'),
        (["set system old-school", "add Raln pc level=4 hp=9 ac=5", "add Brute hd=1 ac=5 damage=2"],
         "learn Raln thac0=N damage=DICE", "learn Raln thac0=17 damage=1d6"),
        (["set system 4e", f"add Raln pc hp=9 {ARMED}", "add Brute hp=9 ac=9",
          "action Brute Bolt attack +4 vs ref 1d6"],
         "learn Raln saves=refN", "learn Raln saves=ref14"),
        (["add Raln pc hp=9 ac=9", f"add Brute hp=9 {ARMED}", "action Raln Axe attack 1d8"],
         'action Raln "Axe" attack +N DAMAGE', 'action Raln "Axe" attack +4 1d8'),
    ],
)  # fmt: skip
def test_it_invents_no_number_and_says_what_to_type(lines, asked, answer):
    board = Board(*lines)
    found = board.forecast()
    assert (found.outcomes, found.fights) == ((), 0)
    assert forecast_text(found).endswith(f"typed:\n  {asked}")
    assert " lacks " in forecast_json(found)["left_out"][0]
    assert len(board.do(answer).forecast().outcomes) == 4


def test_it_names_what_it_leaves_out():
    found = json_of(
        "set system 5e",
        f"add Ysolde pc hp=30 saves=+1 {ARMED}",
        "add Raln pc hp=5",
        "add Porter ally hp=9",
        "add Lair init=20",
        "pool Ysolde slots 3 long",
        "add adult red dragon",
        "add 2 wolf",
        "damage Raln 6",
        "effect wolf1 held save",
    )
    assert set(found["left_out"]) == {
        "Raln (dying)", "Porter (no attack)", "Lair (no attack)", "Ysolde's slots",
        "Wolf's Keen Hearing and Smell", "Wolf's Pack Tactics", "Wolf's Bite (prone)",
        "Wolf's save against held",
        *(f"Adult Red Dragon's {what}" for what in (
            "Detect", "Multiattack with Frightful Presence", "Frightful Presence",
            "Wing Attack (prone)", "Legendary Resistance")),
    }  # fmt: skip


def test_only_the_points_that_are_left_are_spent(crypt):
    assert "With today's 24 Resolve and 8 Will " in crypt.do("forecast Crypt")
    crypt.do("drain party will 9", "drain Raln resolve 4")
    assert "With today's 20 Resolve  " in crypt.do("forecast Crypt")
    crypt.do("set rules none")
    assert "As it stands" in crypt.do("forecast Crypt")


def test_an_encounter_is_a_new_fight_without_the_boards_foes(crypt):
    def outcomes():
        return [
            line for line in crypt.campaign.run("forecast Crypt", Viewer.GM).lines if "%" in line
        ]

    before = outcomes()
    crypt.do("add 9 ogre", "start", "next")
    assert outcomes() == before and "the foes on the board" in crypt.do("forecast Crypt")


def test_lines_that_wait_are_applied_and_their_attacker_has_acted():
    board = Board(
        "set system 5e", "add Raln pc hp=5 saves=+0 init=9", "add Brute hp=15 saves=+0 init=1"
    )
    board.do("action all Doom save dex 99 10", "start", "attack Raln Brute Doom")
    assert board.outcome().win == 0
    assert board.do("heal Brute full", "damage Brute 5").outcome().win == 1


def test_an_effect_ends_with_the_one_who_concentrates():
    board = Board("set system 5e", "add Raln pc hp=90 init=1", "add Ysolde pc hp=5 init=2")
    board.do(
        "add Brute hp=99 init=9", "edit all saves=+0", "action all Doom save con 99 10", "start"
    )
    assert board.do("effect Brute stunned").copy().outcome().win == 1
    board.do("clear Brute stunned", "effect Raln ward conc by Ysolde resist=all")
    assert board.outcome()[2:5] == (0, 1, 10)


def test_nobody_wastes_an_attack_on_what_it_cannot_hurt():
    board = Board("set system 5e", "add Raln pc hp=999 ac=9")
    board.do(
        "add Ysolde pc hp=999 ac=9",
        "add Ember hp=50 saves=+0 immune=fire attack=+0 damage=1",
        "add Rime hp=60 saves=+0 immune=cold attack=+0 damage=1",
        "action Raln Flame save con 99 10 fire",
        "action Ysolde Frost save con 99 10 cold",
    )
    assert board.outcome()[2:5] == (1, 0, 6)


def test_a_fight_that_cannot_end_is_cut_off():
    ghost = "hp=9 ac=9 attack=+5 damage=1d6/fire immune=fire"
    found = Board(f"add Raln pc {ghost}", f"add Brute {ghost}").forecast()
    assert {each[2:] for each in found.outcomes} == {(0, 0, 100, 1)}
    assert "This fight cannot end" in forecast_text(found)
    assert forecast_json(found)["left_out"] == ["what follows round 100"]


def test_a_large_board_plays_fewer_fights_whatever_the_seed(monkeypatch):
    monkeypatch.setattr(weighing, "USUAL_STEPS", 200_000)
    monkeypatch.setattr(weighing, "TRIAL_STEPS", 50_000)
    board = Board(f"add 500 Pike pc hp=9 {ARMED}", f"add 500 Raider hp=9 {ARMED}")
    first, second = board.forecast(seed=1), board.forecast(seed=2)
    assert 2 <= first.fights == second.fights < 100
    assert f"Only {first.fights} fights" in forecast_text(first)
    assert {each.drop for each in first.outcomes} == {1} and "or more" not in forecast_text(first)


def test_a_fight_past_all_bounds_still_gets_its_budget(monkeypatch):
    monkeypatch.setattr(effort, "MOST_STEPS", 50_000)
    board = Board("set system 5e", f"add Raln pc hp=99999 {ARMED}", "add 900 goblin")
    text = forecast_text(board.forecast())
    assert "45,000 XP" in text and "too large to play out" in text


def test_a_full_encounter_is_weighed_though_the_board_could_not_hold_it(brief, crypt):
    assert "Horde: 1000 Goblin" in crypt.do("prepare Horde 1000 goblin", "forecast Horde")


def test_a_board_of_many_kinds_still_plays_every_fight():
    lines = (
        f"add {chr(65 + n)}x {'pc' * (n % 2)} hp={20 + n} ac={8 + n // 2} attack=+{n % 9}"
        f" damage=2d6+{n}"
        for n in range(24)
    )
    assert Board(*lines).forecast().fights == 1000


def test_both_sides_must_stand(crypt):
    assert crypt.refusal("forecast").startswith("No foe stands")
    crypt.do("damage party 60")
    assert crypt.refusal("forecast Crypt").startswith("Nobody in the party stands")


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        ([0.94, 0.76], "75% to 95%"),
        ([0.76, 0.77], "75% to 80%"),
        ([0.74, 0.76], "70% to 80%"),
        ([0.5, 0.5], "50% to 55%"),
        ([0.96, 1], "95% or more"),
        ([1, 1], "95% or more"),
        ([0, 0], "5% or less"),
    ],
)
def test_a_range_is_rounded_to_five_per_cent(shares, words):
    assert chance_range(shares) == words


@given(st.lists(st.floats(0, 1), min_size=2, max_size=2))
def test_a_range_is_never_one_number_and_holds_both_answers(shares):
    words = chance_range(shares).replace("5% or less", "0% to 5%").replace("or more", "to 100%")
    low, high = map(int, words.replace("%", "").split(" to "))
    assert 0 <= low < high <= 100
    assert low - 2.501 <= 100 * min(shares) <= 100 * max(shares) <= high + 2.501


@pytest.mark.parametrize("system", ["5e", "5e-2024"])
def test_the_bundled_monsters_can_be_played(brief, system):
    party = Board(f"set system {system}", f"add Raln pc hp=60 wil=12 saves=+2 {ARMED}")
    for name in bestiary.names(SYSTEMS[system].bestiary)[::3]:
        found = party.copy().do(f"add {in_quotes(name)}").forecast()
        assert len(found.outcomes) == 4 and found.budget.xp is not None, name


@pytest.mark.parametrize("seed", range(len(SYSTEMS)))
def test_any_moment_of_a_random_game_has_an_answer(brief, tmp_path, seed, steps=120):
    board, played = Board(), 0
    for table, line in random_game(tmp_path, seed, steps):
        attempt(table, line)
        board.world = board.world._replace(game=table.game)
        board.next_id = table.campaign.save.head.next_id
        with suppress(Problem):
            assert forecast_text(board.forecast())
            board.do(f"edit all hp=30 thac0=17 {ARMED} saves=+1,12")
            found = board.forecast()
            assert forecast_text(found)
            assert all(0 <= each.win + each.unfinished <= 1 for each in found.outcomes)
            played += bool(found.outcomes)
    assert played > steps / 10
