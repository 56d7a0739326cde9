"""What the board shows, and what gives way when room is short."""

import re

import pytest

from support import fights
from support.reading import is_large, row_of, watched
from tracker.audience.viewer import Viewer
from tracker.rules.core.limits import NAME_LENGTH
from tracker.tui.watch import Watch
from tracker.view.layout.letters import SMALL, large, large_name
from tracker.view.reports.printout import board_text
from tracker.view.text import line_in_ascii, text_of

TV, PHONE = (160, 45), (40, 16)


@pytest.mark.parametrize("is_watched", [False, True])
def test_five_creatures_and_a_struggle_fill_a_tv(table, is_watched):
    fights.small(table)
    shown = Watch(lambda: table.folder) if is_watched else table.session
    _, main, side = shown.draw(*TV, 52)
    assert sum(bool(text_of(line).strip()) for line in main) > 0.6 * TV[1]
    screen = "\n".join(map(text_of, main + side))
    assert all(is_large(text, screen) for text in ("Nokyal", "Raln", "DC 21"))
    assert "■" * 15 in screen and "Raln takes 9" in screen


def test_without_half_blocks_large_letters_are_of_whole_ones(table):
    fights.small(table).session.has_half_blocks = False
    screen = table.screen(TV)
    assert not set(screen) & set("▀▄") and is_large("Raln", screen)


def test_a_large_name_that_is_too_long_keeps_its_telling_word_and_number():
    assert large_name("Ancient Red Dragon 2", False, (SMALL,), 40) == large("Dragon 2", SMALL)
    assert large_name("Zoë of the Nine Lamps", True, (SMALL,), 40) == large("Zoe", SMALL)
    assert large_name("龍王", True, (SMALL,), 40) == []


def test_a_phone_has_names_health_pools_and_the_struggle(table):
    screen = watched(fights.full(table), PHONE)
    assert row_of("Raln", screen).split()[:4] == ["Raln", "35/44", "6", "2"]
    assert row_of("Temple Guard", screen).split()[-1] == "bloodied"
    assert "Goblin x6" in screen and "Brannoch" in screen
    assert "ROLL NOW" in row_of("Nokyal needs DC 21", screen)


def test_a_struggle_reads_as_one_number_and_its_cause(table):
    screen = fights.small(table).screen()
    assert "Nokyal needs DC 21 (16, with penalty -5 from the last roll)" in screen
    assert "Round 1: 19 beat 16, and Acolyte held on" in screen
    assert "Round 2: 8 fell short of 13, and Nokyal held on" in screen


def test_figures_line_up(table):
    table.do("add Al pc hp=9 ac=9 wil=4", "add Brannoch pc hp=120 ac=18 wil=24", "damage Br 100")
    short, long = (row_of(name, table.screen()) for name in ("Al ", "Brannoch"))
    ends = [[found.end() for found in re.finditer(r"\d(?=/)|  \d+", row)] for row in (short, long)]
    assert short.index("/") == long.index("/") and ends[0][-2:] == ends[1][-2:]


def test_conditions_wrap_where_there_is_room_and_else_end_in_a_count(table):
    conditions = ["blinded", "charmed", "deafened", "frightened", "grappled", "poisoned", "prone"]
    table.do("add Raln pc hp=30 ac=15 wil=14 cha=14 init=9", "add Orc init=5", "start", "next")
    table.do(*(f"effect Raln {name}" for name in conditions))
    listed = table.screen().partition("── Log")[0]
    assert all(name in listed for name in conditions)
    table.do("add 20 Rat init=1")
    assert row_of("Raln", table.screen()).endswith("blinded, charmed +5")


def test_pools_that_share_a_stem_are_one_row_of_figures(table):
    table.do("add Ysolde pc", *(f"pool Ysolde slots{n} {5 - n} long" for n in (1, 2, 4)))
    table.do("spend Ysolde slots1")
    assert row_of("Ysolde", table.screen()).endswith("slots 3 3 - 1")


def test_the_fallen_fold_when_rows_run_short_and_numbers_stay(table):
    table.do("add Raln pc init=20", "add 9 Rat hp=1 init=9", "start", "damage Rat* 1")
    assert "Down:" not in table.screen()
    table.do("add 12 Wolf init=5")
    screen = table.screen()
    assert "Down: #2 Rat 1, #3 Rat 2" in screen and "more below" not in screen
    assert row_of("Wolf 12", screen).split()[0] == "22"
    assert row_of("Rat 4", table.keys("5")).split()[:4] == ["5", "9", "Rat", "4"]


@pytest.mark.parametrize(
    ("fields", "shown"),
    [("cr=1/4", "CR 1/4"), ("hd=3+1", "HD 3+1"), ("level=4", "Level 4"), ("", "")],
)
def test_a_monster_has_its_rating_or_none(table, fields, shown):
    table.do(f"add Orc hp=5 {fields}")
    table.session.set_viewer(Viewer.GM)
    screen = table.screen(TV)
    assert shown in screen and "Level 1" not in screen


@pytest.mark.parametrize("size", [(60, 16), (80, 24), TV])
def test_with_no_house_rules_the_board_has_no_trace_of_them(table, size):
    table.do("add Raln pc hp=9 wil=14 cha=14", "add Orc will=2", "set rules none", "start")
    table.do(*["damage Orc 1"] * 30, "check Raln 9")
    table.session.set_viewer(Viewer.GM)
    assert not re.search("Resolve|Will|[Ss]truggl", table.screen(size) + watched(table, size))


def test_the_title_names_the_system(table):
    table.do("set system mutant-future", "add Raln pc wil=12", "start")
    for screen in (table.screen((60, 16)), watched(table, PHONE)):
        assert "mutant-future  Round 1" in screen.splitlines()[0]


def test_in_ascii_large_letters_are_reversed_so_that_they_are_solid():
    line = line_in_ascii((("██ █", "healthy"), (" Zoë ■·", "plain")))
    assert [span for span in line if span[0]] == [
        ("##", "turn"), (" ", "healthy"), ("#", "turn"), (" Zoe #.", "plain"),
    ]  # fmt: skip


def test_no_label_of_a_menu_is_cut_on_the_smallest_screen(table):
    table.do("add Raln pc wil=12")
    assert all(".." not in table.keys(f"\x1b\x1b{keys}", (60, 16)) for keys in ("e", "ek", "t"))


def test_a_printout_cuts_no_name(table):
    name = "N" * NAME_LENGTH
    table.do(f"add {name} pc hp=9 ac=9 wil=18 cha=18", "check 1 9 dc 12", "add Al hp=3")
    assert board_text("", table.campaign.board(Viewer.GM), 10_000).count(name) == 2
