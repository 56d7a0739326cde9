"""Rewriting a folder of release 1.0 in today's format."""

import json
import os
import shutil
from itertools import count

import pytest

from support.disk import as_a_user, before_each_write, contents, fill_up
from support.released import FIXTURES, assert_board, assert_log, copy_of, expected_of
from support.table import Table
from tracker.cli import context
from tracker.store import pages
from tracker.store.faults import StoreFault
from tracker.store.restore import restore
from tracker.store.seal import FORMAT

NAME = "format-1-long"
ORIGINAL, EXPECTED = contents(FIXTURES / NAME / "Vault"), expected_of(NAME)


@pytest.fixture
def folder(tmp_path):
    return copy_of(NAME, tmp_path)


def formats(folder):
    files = [*folder.glob("*.json"), *folder.glob("history/*.json")]
    return {json.loads(path.read_bytes())["seal"]["1"]["format"] for path in files}


def assert_nothing_is_lost(folder):
    """1.0's files are in place or kept, and the game, its history and its backups open."""
    pages.read.cache_clear()
    assert any(ORIGINAL.items() <= contents(each).items() for each in (folder, folder / "format-1"))
    table = Table(folder)
    table.do("redo", "undo")
    assert_board(table, EXPECTED["board"])
    assert_log(table, EXPECTED["log"])
    assert list(table.campaign.save.library().monsters) == ["wight", "ghoul", "lich"]
    assert contents(folder / "format-1") == ORIGINAL
    for backup in ("backup-1.json", "backup-2.json"):
        (folder / backup).replace(folder / "campaign.json")
        table.restart()
        assert_board(table, EXPECTED["restored"][backup])
        assert table.log()[0] == "Marrow joins the party."
        assert "wight" in table.campaign.save.library().monsters


def test_every_file_is_rewritten_and_the_old_ones_are_kept_once(folder):
    table = Table(folder)
    table.campaign.upgrade()
    assert formats(folder) == {FORMAT}
    table.do(*["next"] * 200, "forget Lich", *["undo"] * 201)
    assert contents(folder / "format-1") == ORIGINAL
    assert not [path for path in folder.glob("*.json") if path.stat().st_mode & 0o077]


def test_a_kill_before_any_write_loses_nothing(folder, tmp_path, monkeypatch):
    """What a kill would leave is the folder as it stands at that moment."""
    moments = []
    with monkeypatch.context() as patch:
        before_each_write(patch, lambda: moments.append(tuple(sorted(contents(folder).items()))))
        Table(folder).campaign.upgrade()
    assert len(set(moments)) > 30
    for number, files in enumerate(set(moments)):
        for name, content in files:
            (tmp_path / str(number) / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / str(number) / name).write_bytes(content)
        assert_nothing_is_lost(tmp_path / str(number))


@pytest.mark.parametrize("stays_full", [False, True])
def test_a_full_disk_at_any_write_loses_nothing(tmp_path, monkeypatch, stays_full):
    for failing in count():
        folder, calls = copy_of(NAME, tmp_path / str(failing)), count()

        def write(failing=failing, calls=calls):
            if (call := next(calls)) == failing or (stays_full and call > failing):
                fill_up()

        table = Table(folder)
        with monkeypatch.context() as patch:
            before_each_write(patch, write, ("open", "fsync", "replace", "link", "mkdir"))
            try:
                table.campaign.upgrade()
            except StoreFault as fault:
                assert "No space left" in fault.reason
        assert_board(table, EXPECTED["board"])
        assert_nothing_is_lost(folder)
        if next(calls) <= failing:
            break
    assert failing > 50


def test_a_failed_upgrade_gives_its_room_back(folder, monkeypatch):
    def replace(source, target, real=os.replace):
        if target.name == "campaign.json":
            fill_up()
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(StoreFault):
        Table(folder).campaign.upgrade()
    assert formats(folder) == {1}


def test_going_back_to_1_0_and_upgrading_again_keeps_both(folder):
    Table(folder).campaign.upgrade()
    shutil.copytree(folder / "format-1", folder, dirs_exist_ok=True)
    (folder / "backup-2.json").replace(folder / "campaign.json")
    Table(folder).do("next")
    assert contents(folder / "format-1") == ORIGINAL
    assert contents(folder / "format-1-2")["campaign.json"] == ORIGINAL["backup-2.json"]


def test_reading_leaves_it_as_it_is(folder):
    for words in ("show", "log", "export", "library --gm", "list"):
        assert Table(folder).cli(*words.split()).returncode == 0
    assert contents(folder) == ORIGINAL


def test_a_read_only_folder_is_shown_and_refuses_changes(folder):
    for path in (folder / "history", folder, folder.parent):
        path.chmod(0o500)
    assert "Marrow" in as_a_user("show").stdout
    assert "1  Marrow joins the party." in as_a_user("log").stdout
    assert "Not saved, so not done: Permission denied" in as_a_user("do", "next").stderr
    assert contents(folder) == ORIGINAL


def test_a_long_upgrade_says_so_once(folder, monkeypatch, capsys):
    monkeypatch.setattr(context, "QUICK_TO_UPGRADE", 100)
    for _ in range(2):
        context.Options().to_play()
    assert capsys.readouterr().err.count("Upgrading Vault") == 1


@pytest.mark.parametrize("pattern", ["history/0000001-*", "history/0000035-*", "library-*"])
def test_a_file_that_was_damaged_before_is_left_for_restore(folder, pattern):
    for path in folder.glob(pattern):
        path.write_text("{")
    table = Table(folder)
    table.campaign.upgrade()
    assert_board(table, EXPECTED["board"])
    assert "Kept the damaged file" in restore(folder)[0]
    table.restart()
    table.do("undo", "redo", "add Lich")
    assert table["Lich"]["hp"] == 99
