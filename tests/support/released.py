"""The campaigns in tests/fixtures, and what the release that saved each said of it."""

import json
import shutil
from pathlib import Path

from tracker.audience.viewer import Viewer

FIXTURES = Path(__file__).parents[1] / "fixtures"


def copy_of(name, tmp_path):
    """It is the campaign that `tracker` opens."""
    return shutil.copytree(FIXTURES / name / "Vault", tmp_path / "saves" / "Vault")


def expected_of(name):
    return json.loads((FIXTURES / name / "expected.json").read_text("utf-8"))


def the_part_like(expected, found):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return {key: the_part_like(value, found[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [the_part_like(*pair) for pair in zip(expected, found, strict=True)]
    return found


def assert_board(table, expected):
    assert the_part_like(expected, table.json() | {"campaign": expected["campaign"]}) == expected


def assert_log(table, expected):
    entries = [entry for entry in table.campaign.log(Viewer.GM) if entry.events][::-1]
    found = [(entry.label, entry.day, entry.round) for entry in entries]
    assert found == [(str(n), day, round_) for n, day, round_ in expected]
