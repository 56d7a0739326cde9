"""Campaigns as released versions saved them, with every kind of move and event. Never edit one."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from support.table import Table
from tracker.audience.viewer import Viewer
from tracker.rules.core.blocks import inline
from tracker.rules.core.state import Game

FIXTURES = sorted(Path(__file__).parents[1].glob("fixtures/format-*"))


def the_part_like(expected, found):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return {key: the_part_like(value, found[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [the_part_like(*pair) for pair in zip(expected, found, strict=True)]
    return found


def library_as_listed(library):
    listed = msgspec.to_builtins(library, enc_hook=inline)
    for encounter in listed["encounters"].values():
        encounter["sheets"] = encounter["templates"]  # As 1.0 called them.
    return listed


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_it_opens_whole_and_can_be_undone_struck_and_played_on(fixture, tmp_path):
    expected = json.loads((fixture / "expected.json").read_text("utf-8"))
    table = Table(shutil.copytree(fixture / "Vault", tmp_path / "Vault"))
    found = {
        "board": table.json(),
        "library": library_as_listed(table.campaign.save.library()),
        "entries": [entry.label for entry in table.campaign.log(Viewer.GM)],
    }
    assert the_part_like(expected, found) == expected
    assert "the well is a door" in " ".join(table.log())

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
