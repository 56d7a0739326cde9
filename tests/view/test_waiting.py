"""Lines, owed rolls and what the referee adds to a creature's row."""

import pytest

from support import fights
from support.reading import is_large, row_of, watched
from tracker.audience.viewer import Viewer

TV = (160, 45)


@pytest.fixture
def duel(table):
    table.do("set system 5e", "add Raln pc hp=30 ac=15 init=5")
    table.do("add Orc hp=15 ac=13 attack=+5 damage=7/slashing cr=1/2 init=9", "start")
    return table


def test_a_full_fight_fits_80x24_with_its_volley_summed_up(table):
    screen = fights.refereed(table).screen()
    assert all(row_of(name, screen) for name in table.names) and "more" not in row_of("──", screen)
    assert "1 of 3 attacks hit Raln: 6 damage, to 29 HP" in screen
    assert "APPLY" in row_of("Waiting", screen)
    assert "ROLL NOW" in row_of("Ysolde needs DC 10 on a CON save to keep bless", screen)
    assert "Nokyal needs DC 21" in screen and "Raln needs DC 20" in screen


def test_with_room_each_attack_has_its_line(table):
    screen = fights.refereed(table).screen(TV).partition("│")[0]
    assert "Goblin 1 hits Raln with Scimitar (22): 6 damage, to 29 HP" in screen
    assert "Goblin 3 misses Raln with Scimitar (7, dis: prone)" in screen
    assert is_large("DC 10", screen)


@pytest.mark.parametrize("size", [(40, 16), (60, 16), (80, 24), (120, 40)])
def test_at_any_size_the_players_see_who_must_roll_and_for_what(table, size):
    fights.refereed(table)
    screen = watched(table, size)
    assert "Ysolde needs DC 10" in screen and "Nokyal needs DC 21" in screen
    assert "Up now  Nokyal" in screen


def test_a_verdict_is_in_large_letters_when_no_roll_is_due(duel):
    duel.do("attack Orc Raln nat 12")
    assert is_large("hits", duel.screen(TV))


def test_a_line_says_what_it_waits_for(duel):
    duel.do("attack Raln Orc 16")
    assert "DAMAGE?" in row_of("Raln hits Orc", duel.screen())
    duel.do("undo", "edit Raln wil=12", "attack Raln Orc 16")
    screen = duel.screen()
    assert "REVEAL?" in row_of("Raln attacks Orc", screen) and "APPLY" not in screen


def test_owed_rolls_that_are_alike_share_a_line_when_rows_run_short(duel):
    duel.do("add Bo pc init=2", "add Cy pc init=1", "save party dex 15 20 fire")
    assert "Cy needs DC 15 on a DEX save" in duel.screen()
    duel.do("add 15 Rat")
    assert "Raln, Bo and Cy need DC 15 on a DEX save" in duel.screen()


def test_a_dc_from_a_foes_block_is_not_drawn_for_the_table(duel):
    duel.do("action Orc Howl save wis 17 or frightened", "attack Orc Raln Howl")
    screen = duel.screen(TV)
    assert "Raln owes a WIS save against Howl" in screen and is_large("save", screen)
    assert "17" not in screen


def test_a_struggle_names_its_stakes(duel):
    duel.do("edit Raln cha=14", "save Raln wis 16 by Orc or held", "rolled Raln 12", "extend Raln")
    assert "Against Orc, with held at stake" in duel.screen()


def test_a_row_has_the_tally_surprise_concentration_and_legendary_actions(duel):
    duel.do("end", "add Bo pc hp=9", "add Wyrm legendary=3 init=30", "start surprised Bo")
    duel.do("effect Raln bless 8h conc by Bo", "spend Wyrm legendary 2")
    duel.do("damage Raln 30", "damage Raln 1")
    screen = duel.screen((110, 24))
    assert "dying, 1 failed, bless 8h" in row_of("Raln", screen)
    assert "surprised, concentrating" in row_of("Bo ", screen)
    assert row_of("Wyrm", screen).endswith("legendary: 2 spent")


def test_the_active_foes_block_is_in_the_side_pane_in_gm_view_alone(duel):
    duel.do("action Orc Howl save wis 17 or frightened", "edit Orc resist=fire")
    secrets = ("Howl save wis dc 17", "Resists fire", "CR 1/2")
    assert not any(text in duel.screen(TV) for text in secrets)
    duel.session.set_viewer(Viewer.GM)
    assert all(text in duel.screen(TV) for text in secrets)


def test_a_round_that_waits_for_its_counts_says_so(duel):
    duel.do("set! dice table", "set! initiative rounds", "next", "next")
    assert "ROLL NOW" in row_of("A new round waits for initiative", duel.screen())
