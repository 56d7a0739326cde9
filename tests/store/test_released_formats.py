"""Campaigns as released versions saved them. Never edit one; fixtures/make.py makes a new one."""

import msgspec
import pytest

from support.released import (
    FIXTURES,
    assert_board,
    assert_log,
    copy_of,
    expected_of,
    the_part_like,
)
from support.table import Table
from tracker.audience.viewer import Viewer
from tracker.rules.core.blocks import inline
from tracker.rules.core.state import NO_LIBRARY, Game
from tracker.store.replay import move_of
from tracker.store.restore import restore
from tracker.view.wording.entries import entry_text

SCRIPTED = sorted(path.parent.name for path in FIXTURES.glob("*/played.txt"))
EVERY_MOVE_OF_1_0 = "format-1"


@pytest.fixture(params=SCRIPTED)
def saved(request, tmp_path):
    return Table(copy_of(request.param, tmp_path)), expected_of(request.param)


def test_it_opens_with_the_same_board_and_log_and_redoes_what_was_undone(saved):
    table, expected = saved
    for _ in ("as it was saved", "in today's format"):
        assert_board(table, expected["board"])
        assert_log(table, expected["log"])
        table.campaign.upgrade()
        table.restart()
    table.do("redo")
    assert_board(table, expected["redone"])


def test_undo_passes_through_the_same_boards_to_the_first_action(saved):
    table, expected = saved
    game, library = table.game, table.campaign.save.library()
    steps = table.campaign.save.head.at
    for undos in range(1, steps + 1):
        table.do("undo")
        if board := expected["undone"].pop(str(undos), None):
            assert_board(table, board)
    assert (table.game, table.campaign.save.library()) == (Game(), NO_LIBRARY)
    assert not expected["undone"]
    table.do(*["redo"] * steps)
    assert (table.game, table.campaign.save.library()) == (game, library)


@pytest.mark.parametrize("upgraded", [False, True])
def test_each_of_its_backups_can_be_restored(saved, upgraded):
    table, expected = saved
    if upgraded:
        table.campaign.upgrade()
    assert len(expected["restored"]) >= 3
    for backup, board in expected["restored"].items():
        (table.folder / "campaign.json").write_text("damaged")
        assert f"Went back to {backup}" in " ".join(restore(table.folder))
        table.restart()
        assert_board(table, board)
        assert len(list(table.campaign.save.entries(table.campaign.save.head.at))) > 10
        assert table.campaign.save.library().encounters
        (table.folder / backup).unlink()


@pytest.mark.parametrize("name", [EVERY_MOVE_OF_1_0, *SCRIPTED])
def test_each_of_its_moves_can_be_read(name, tmp_path):
    save = Table(copy_of(name, tmp_path)).campaign.save
    moves = [move_of(entry, save) for entry in save.entries(save.head.top) if not entry.strikes]
    assert len(set(map(type, moves))) >= 18


def test_one_with_every_move_of_1_0_can_be_undone_struck_and_played_on(tmp_path):
    table, expected = Table(copy_of(EVERY_MOVE_OF_1_0, tmp_path)), expected_of(EVERY_MOVE_OF_1_0)
    library = msgspec.to_builtins(table.campaign.save.library(), enc_hook=inline)
    for encounter in library["encounters"].values():
        encounter["sheets"] = encounter["templates"]  # As 1.0 called them.
    labels = [entry.label for entry in table.campaign.log(Viewer.GM)]
    found = {"board": table.json(), "library": library, "entries": labels}
    assert the_part_like(expected, found) == expected
    assert "the well is a door" in " ".join(table.log())
    assert table.game.settings.system == "d20"

    game, steps = table.game, table.campaign.save.head.at
    table.do(*["undo"] * steps)
    assert table.game == Game()
    table.do(*["redo"] * steps)
    assert table.game == game

    table.do("redo")
    table.do(f"strike {next(table.campaign.log(Viewer.GM)).label}")
    assert table.game == game
    table.do("next", "end", "deploy crypt")
    assert "Shade" in table.names


def test_a_strike_reaches_back_through_a_fight_that_1_0_played(tmp_path):
    """If a new field of the game makes this fail, see BOOKKEEPING."""
    table = Table(copy_of("format-1-long", tmp_path))
    assert table["Marrow"]["hp"] == 38
    assert "Marrow takes 3" in table.do("strike 47")
    assert (table["Marrow"]["hp"], table.lane) == (40, ("locked", 13))  # A heal now overflows.


def test_what_waited_in_format_2_can_be_played_out(tmp_path):
    table = Table(copy_of("format-2", tmp_path))
    board = table.json()
    assert [line["who"] for line in board["rolls"]] == ["Goblin 1", "Goblin 2", "Goblin 3"]
    assert board["owed"] == [{"who": "Zoë", "kind": "concentration", "dc": 11}]
    assert (table.lane, table["Pip"]["health"]) == (("locked", 13), "dying")
    assert [action["name"] for action in table["Goblin 1"]["actions"]] == ["Scimitar", "Shortbow"]

    assert "Pip takes 9" in table.do(f"strike {label_of(table, 'Pip takes 9')}")
    table.do("apply", "rolled Zoë 3", "apply")
    assert (table["Pip"]["hp"], table.json()["rolls"], table.json()["owed"]) == (8, [], [])
    assert table.effects("Mule") == ["exhaustion"]


def label_of(table, words):
    return next(each.label for each in table.campaign.log(Viewer.GM) if words in entry_text(each))
