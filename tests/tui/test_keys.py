import random
import re

import pytest
from rich.cells import cell_len

from support.random_play import CAST, attempt, random_game
from support.table import ESC, UP, Table, screen_of
from tracker.demo import build_demo
from tracker.tui.board.bindings import BINDINGS, keymap
from tracker.tui.recent import RecentLog
from tracker.tui.session import Session, key_label
from tracker.tui.watch import Watch


@pytest.fixture
def fight(table):
    table.do("add Raln pc wil=14 cha=12 hp=30 init=20", "add 3 Orc hp=20 init=10", "start")
    return table


@pytest.mark.parametrize(
    ("keys", "count", "said"),
    [
        ("n", 1, "Orc 1's turn."),
        ("sa", 2, "Raln spends 1 Resolve: extra attack."),
        ("s2\r", 3, "Raln spends 2 Resolve: +"),
        ("s29\r", 4, "Raln spends 2 Resolve: +9"),
        ("4d7\r", 4, "Orc 3 takes 7,"),
        ("fprone 3\r", 9, "Raln: prone for 3 rounds."),
        ("fp\t3\r", 5, "Raln: prone for 3 rounds."),
        ("a4 goblin\r", 10, "goblin 4 join the foes. Initiative:"),
        ("c16 dc 18\rw", 11, "Raln pays 1 Will and holds on. Next: DC 20."),
        ("u", 1, "Orc 3 join the foes."),
    ],
)
def test_key_counts(fight, keys, count, said):
    fight.keys(keys)
    assert (len(keys), said in fight.log()[-1], fight.session.modes) == (count, True, [])


def test_a_dimmed_entry_gives_its_reason_and_can_be_overruled(fight):
    menu = fight.keys("s2\rs")
    assert "Extra attack   added to a roll" in menu and "1 left this round" in menu
    assert "so no special action.  ! overrules" in fight.keys("a")
    assert "overruled" in fight.keys("!")
    assert (fight.points("Raln", "resolve"), fight.keys("").count("(3)")) == (4, 1)


def test_an_own_pool_is_a_meter_and_a_menu_entry(fight):
    assert "smite 2 ■■" in fight.keys("eosmite 2 long\r")
    assert "smite 1 ■·" in fight.keys("s4")
    assert "smite 2 ■■" in fight.keys("sc\t\r")


def test_a_line_that_is_not_understood_stays_to_be_mended(fight):
    assert 'not "5x"' in fight.keys("d5x\r")
    fight.keys("\x7f\r")
    assert fight["Raln"]["hp"] == 25


def test_escape_goes_back_one_level_and_confirms_nothing(fight):
    assert "Raln spends" in fight.keys(f"s2{ESC}")
    fight.keys(f"{ESC}d5{ESC}\r")
    assert len(fight.log()) == 3


def test_digits_add_up_start_again_and_hold_for_one_action(table):
    table.do("add 12 Orc hp=20 init=1", "start")
    table.keys("12d1\r" + "13d2\r" + "d4\r")
    assert [table[f"Orc {n}"]["hp"] for n in (12, 3, 1)] == [19, 18, 16]


def test_marks_take_one_roll_and_half(fight):
    fight.keys("2m3m4Md9\rd1\r")
    assert [each["hp"] for each in fight.json()["creatures"]] == [29, 11, 11, 16]


def test_counts_are_typed_one_creature_after_another(table):
    table.do("add A pc", "add B pc", "add 2 Orc")
    table.keys("i3\r\r0\r")
    assert [(each["name"], each["init"]) for each in table.json()["creatures"]] == [
        ("A", 3), ("Orc 1", 0), ("Orc 2", 0), ("B", None),
    ]  # fmt: skip


def test_by_sides_a_count_is_asked_for_once_a_side(table):
    table.do("set initiative sides", "add A pc", "add Orc", "add B ally", "add Rat")
    table.keys("3i2\r5\rbs")
    assert [each["init"] for each in table.json()["creatures"]] == [5, 5, 2, 2]
    assert "new leader: 1 b t" in table.keys(":init party 6\r")


def test_the_hint_offers_no_payment_that_cannot_be_made_and_is_never_cut(fight):
    screen = fight.keys("txwill 9\rc9 dc 10\r\r")
    assert "let it stand" in screen and "pays Will" not in screen
    fight.do("grant Raln will 9", "extend Raln", *["next"] * 4, "check orc1 9 dc 10", "reveal orc1")
    assert "Enter reveal 3  w pay 2  l let stand 2  r retry 1" in fight.keys("3c9\r")


def test_a_refusal_cannot_be_overruled_once_another_terminal_has_acted(fight):
    fight.keys("sasa")
    Table(fight.folder).do("next")
    fight.session.poll()
    assert "no refusal" in fight.keys("!")


def test_lane_keys_do_nothing_with_no_lane_and_ask_with_several(fight):
    fight.keys("\rwlr")
    assert len(fight.log()) == 3
    assert "Pay Will for which?" in fight.keys("c9 dc 10\rc8 dc 10\rw")
    fight.keys("2")
    assert [lane["stage"] for lane in fight.lanes] == ["open", "locked"]


def test_w_on_an_open_check_pays_only_if_the_roller_lost(fight):
    assert "the DC can wait" in fight.keys("c15")
    assert "reveal Raln dc" in fight.keys("\r\r")
    fight.keys(f"{ESC}:reveal Raln dc 2\rc15 dc 12 vs orc1\rw")
    assert (fight.lane, fight.points("Raln", "will")) == (("offer", 12), 2)


def test_fields_and_settings_are_menus(fight):
    fight.keys("el8\r" + "eb" + "oa2y")
    assert (fight["Raln"]["level"], fight.json()["settings"]["armor"]) == (8, "descending")
    assert fight.game.lineup[0].nimble


def test_history_recalls_a_line_and_a_paste_fires_no_hotkeys(fight):
    fight.keys(f"d3\rd{UP}\r\x1b[200~nnx\r\x1b[201~")
    assert (fight["Raln"]["hp"], fight.turn) == (24, (1, "Raln"))
    fight.keys("d\x1b[200~4\n\x1b[201~")
    assert fight["Raln"]["hp"] == 24


def test_a_prompt_keeps_its_creature_when_another_terminal_changes_the_order(fight):
    fight.keys("3d5")
    Table(fight.folder).do("remove orc1", "add Wolf init=30", "next", "edit orc2 name=Boss")
    fight.session.poll()
    fight.keys("\r3d1")
    Table(fight.folder).do("remove Boss")
    assert "no longer on the board" in fight.keys("\r")
    assert (fight.log()[-2], fight["Orc 3"]["hp"]) == ("Boss takes 5, at 15 HP.", 20)


def test_the_log_scrolls_finds_and_strikes(fight):
    fight.do("damage orc2 7", *["roll d6"] * 60)
    assert "takes 7" not in fight.keys("L")
    assert "Raln joins" in fight.keys("g")
    fight.keys("/takes\rx")
    assert fight["Orc 2"]["hp"] == 20


def test_each_rule_is_explained_in_one_screen(fight):
    for page, author in ((fight.keys("?\t"), "Agrippa"), (fight.keys("\t"), "Sesdun")):
        assert author in page and "more below" not in page
    keys = fight.keys("1")
    assert "more below" not in keys
    assert all(re.search(f" {re.escape(key_label(each.keys[0]))} ", keys) for each in BINDINGS)


def test_twelve_creatures_and_two_struggles_fit_80x24(fight):
    fight.do("add 8 Goblin init=1", "check Raln 9 dc 10", "check orc1 9 dc 10")
    screen = fight.screen()
    assert all(name in screen for name in fight.names) and screen.count("rolled 9") == 2


def test_paging_keeps_the_turn_and_the_cursor_in_sight(fight):
    fight.do("add 60 Goblin init=1")
    screen = fight.keys("G", (60, 16))
    assert "> 1  20  Raln" in screen and "Goblin 60" in screen and "more above" in screen


def test_a_large_terminal_gets_the_sheet_and_a_tiny_one_says_so(fight):
    fight.keys("sa")
    assert "WIL 14" in fight.screen((160, 45)) and "1 on day 8" in fight.screen((160, 45))
    assert "needs 60x16" in fight.screen((59, 16))


def test_an_empty_campaign_says_what_to_do_and_the_demo_is_under_way(table, tmp_path):
    assert "Add a PC" in table.screen() and "demo" in table.screen()
    assert "ROLL NOW" in screen_of(Session(build_demo(tmp_path), keymap()))


@pytest.mark.parametrize("seed", range(6))
def test_every_screen_fits_its_terminal(tmp_path, seed):
    rng = random.Random(seed)
    for table, line in random_game(tmp_path, seed, 120):
        attempt(table, line.replace("Wolf", "龍王のとても長い名前" * 3))
        width, height = rng.choice(
            [(60, 16), (80, 24), (rng.randint(60, 119), rng.randint(16, 50))]
        )
        for shown in (
            table.keys(rng.choice("sebtoL?dj"), (width, height)),
            screen_of(Watch(lambda: tmp_path), (width, height)),
        ):
            rows = shown.split("\n")
            assert (len(rows), max(map(cell_len, rows)) <= width) == (height, True), shown
        table.keys(ESC)


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_give_no_traceback_and_a_campaign_that_opens(table, seed):
    rng = random.Random(seed)
    table.do(*CAST)
    pieces = [
        *(key for action in BINDINGS for key in action.keys if len(key) == 1),
        *"0123456789y ",
    ]
    pieces += [
        "\r",
        "\r",
        "\r",
        "\t",
        ESC,
        ESC,
        UP,
        "\x7f",
        "5\r",
        "9 dc 12\r",
        "é",
        "\x1b[200~x\x1b[201~",
    ]
    for _ in range(50):
        table.keys("".join(rng.choices(pieces, k=50)))
        session = table.session
        kept, fresh = (
            log.lines(table.campaign, session.viewer) for log in (session.recent, RecentLog())
        )
        assert kept[:5] == fresh[:5]
    assert Table(table.folder).json() == table.json()
