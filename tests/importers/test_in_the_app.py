"""Pasting a block, the report, and the library's page."""

import pytest

from support import stat_blocks
from tracker.audience.viewer import Viewer
from tracker.tui.terminal.keystream import PASTE_LENGTH

ESC, DOWN = "\x1b", "\x1b[B"
BLOCK = stat_blocks.from_a_pdf(60)
SECRETS = ("Drake", "85", "Bile", "2d8")


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~".replace("\n", "\r")


def library(table):
    return list(table.campaign.library(Viewer.GM).monsters)


@pytest.mark.parametrize("keys", ["bi", ":import "])
def test_a_paste_is_added_by_enter_and_the_table_never_sees_it(table, keys):
    screens = [table.keys(keys + pasted(BLOCK))]
    assert "Would add 1 monster" in screens[0] and library(table) == []
    screens.append(table.keys("\r"))
    assert "Added 1 monster" in screens[1] and library(table) == ["mire drake"]
    assert not any(secret in screen for screen in screens for secret in SECRETS)


def test_the_gm_sees_the_block_and_can_decline_it(table):
    table.session.set_viewer(Viewer.GM)
    assert "Bile: save dex dc 14 6d6 acid recharge 5" in table.keys("bi" + pasted(BLOCK), (100, 40))
    table.keys(ESC)
    assert library(table) == []


def test_one_line_or_a_sheet_can_be_pasted_and_a_path_stays_a_path(table):
    table.keys("bi" + pasted("Lurk: AC 6 [13], HD 2, ML 9") + "\r")
    table.keys("bi" + pasted("Name\tHP\nBram\t9\n") + "\r")
    assert (library(table), table.names) == (["lurk"], ["Bram"])
    assert "import '/a b/AC 1.csv'" in table.keys("bi" + pasted("'/a b/AC 1.csv' "))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BLOCK.replace("Hit Points", "Vigour"), "no hit points"),
        (BLOCK.partition("\n")[2], "no name"),
        ("Drake,85\nBile,85\n", "no column headed Name"),
        (BLOCK + " " * PASTE_LENGTH, "at most 256 KB"),
    ],
    ids=range(4),
)
def test_a_paste_that_is_refused_is_not_echoed(table, text, cause):
    screen = table.keys("bi" + pasted(text), (200, 24))
    assert cause in screen and not any(secret in screen for secret in SECRETS)


def test_keys_typed_over_the_report_close_it_and_count(table, tmp_path):
    (tmp_path / "party.csv").write_text("Name,HP\nBram,9\n")
    assert "Added 1 party member" in table.keys(f"bi{tmp_path / 'party.csv'}\r")
    table.keys("1d4\r")
    assert table["Bram"]["hp"] == 5


def test_the_library_narrows_shows_a_block_and_adds(table):
    table.do("set system 5e")
    assert "The library is secret" in table.keys("bl")
    table.keys(ESC)
    table.session.set_viewer(Viewer.GM)
    screen = table.keys("bl3 undead cr 1" + DOWN)
    assert "Ghoul" in screen and "Life Drain: attack +4" in screen and "Zombie" not in screen
    table.keys("\r")
    assert table.names == ["Specter 1", "Specter 2", "Specter 3"]


def test_a_long_block_in_the_library_scrolls(table):
    table.do("set system 5e")
    table.session.set_viewer(Viewer.GM)
    screen = table.keys("bladult red")
    assert "PgDn for more" in screen and "Wing Attack" not in screen
    assert "Wing Attack" in table.keys("\x1b[6~" * 3)


def test_a_paste_in_a_real_terminal(table, launch):
    table.do("set system 5e", "add Bram pc hp=40 ac=1")
    terminal = launch()
    terminal.wait_until_live()
    terminal.send("bi" + pasted(BLOCK) + "\r")
    terminal.wait_for("Added 1 monster")
    assert not any(secret.encode() in terminal.received for secret in ("Drake", "Bile", "2d8"))
    terminal.send("amire drake\r")
    terminal.wait_for("Mire Drake joins")
    assert table["Mire Drake"]["hp"] == 85


def test_a_paste_says_how_to_put_its_monster_on_the_board(table):
    assert "Press a and type its name" in table.keys("bi" + pasted(BLOCK) + "\r")
    assert "Press a" not in table.keys("bi" + pasted("Name\tHP\nBram\t9\n") + "\r")


def test_a_pasted_sheet_with_no_sides_can_be_taken_as_monsters_by_a_key(table):
    screens = [table.keys(keys) for keys in ("bi" + pasted("Name,HP\nOgre,59\n"), "m", "\r")]
    assert "as monsters" in screens[0] and "Would add 1 monster" in screens[1]
    assert not any(word in screen for screen in screens for word in ("Ogre", "--monsters"))
    assert (library(table), table.names) == (["ogre"], [])


def test_the_options_that_a_report_advises_can_be_typed(table, tmp_path):
    table.keys('bi--column name="Who is" ' + pasted("Who is,HP\nBram,9\n") + "\r")
    (tmp_path / "a.csv").write_text("Name,HP\nOgre,59\n")
    table.keys(f"bi{tmp_path / 'a.csv'} --monsters\r")
    assert (library(table), table.names) == (["ogre"], ["Bram"])
