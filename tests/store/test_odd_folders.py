"""Folders that are copied back, moved or doubled, and file systems that lack something."""

import errno
import json
import os
import shutil
import stat

import pytest

from support.disk import error, user_prefix
from support.table import Table
from support.terminal import PROGRAM
from tracker.audience.viewer import Viewer
from tracker.rules.core.problems import Problem
from tracker.store.restore import restore


def hp(table):
    return Table(table.folder)["A"]["hp"]


def damage(path):
    path.unlink()
    path.write_text("{")


def pages(table):
    return sorted(table.folder.glob("history/*.json"))


@pytest.fixture
def copied_back(table, tmp_path):
    """A has 999 HP in the copy, and had 849 in the game that was left."""
    table.do("add A hp=999", "define Orc hp=5")
    copy = shutil.copytree(table.folder, tmp_path / "copy")
    table.do(*["damage A 1"] * 150)
    shutil.copytree(copy, table.folder, dirs_exist_ok=True)
    return table


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("lost", [["campaign.json"], ["campaign.json", "backup-previous.json"]])
def test_restore_goes_back_to_the_game_last_played(copied_back, restarted, lost):
    if restarted:
        copied_back.restart()
    copied_back.do(*["damage A 10"] * 3)
    for name in lost:
        damage(copied_back.folder / name)
    restore(copied_back.folder)
    assert hp(copied_back) == (979 if len(lost) == 1 else 999)


def test_it_says_when_an_older_live_file_has_replaced_a_newer_one(copied_back):
    assert "An older save has replaced a newer one" in copied_back.cli("show").stderr
    assert "An older save has replaced a newer one" in copied_back.do("damage A 1")
    assert "older save" not in copied_back.do("damage A 1") + copied_back.cli("show").stderr


def test_the_game_that_was_left_can_still_be_put_back(copied_back, short_pages):
    copied_back.do("forget Orc", *["damage A 10"] * 30, *["undo"] * 31, *["note x"] * 30)
    copied_back.do(*["heal A 1", "damage A 1", "define Elf", "forget Elf"] * 20)
    shutil.copy(min(copied_back.folder.glob("set-aside-*")), copied_back.folder / "campaign.json")
    left = Table(copied_back.folder)
    assert len(left.log()) == 2 + 999 - hp(left) > 100
    assert list(left.campaign.save.library().monsters) == ["orc"]


def test_a_library_is_rebuilt_from_a_backups_when_a_page_is_lost_too(table, short_pages):
    table.do("define Orc hp=5", "add A hp=99", *["damage A 1"] * 20, "define Elf")
    damage(pages(table)[0])
    damage(table.folder / table.campaign.save.head.library)
    restore(table.folder)
    assert list(Table(table.folder).campaign.save.library().monsters) == ["orc", "elf"]


def test_a_library_that_is_rebuilt_in_part_says_what_is_lost(table, short_pages):
    table.do("define Orc hp=5", "add A hp=99", *["damage A 1"] * 20, "define Orc ac=3")
    table.do("define Elf")
    for path in [pages(table)[0], *table.folder.glob("library-*")]:
        damage(path)
    copy = shutil.copytree(table.folder, table.folder.with_name("Copy"))
    said = table.cli("-c", "Campaign", "restore").stdout
    assert "lost entries of the log is lost" in said and "Monsters left: 1." in said
    assert "orc" not in said.lower()
    assert "Known to be lost: orc." in table.cli("-c", copy.name, "restore", "--gm").stdout


def test_with_no_hard_links_there_is_still_a_backup_one_action_old(table, monkeypatch):
    def link(*_, **__):
        raise error(errno.EPERM)

    monkeypatch.setattr(os, "link", link)
    table.do("add A hp=9", "damage A 1", "damage A 2")
    damage(table.folder / "campaign.json")
    restore(table.folder)
    assert hp(table) == 8


def fail_to_sync_folders(monkeypatch, number):
    def fsync(descriptor, real=os.fsync):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise error(number)
        real(descriptor)

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.mark.parametrize("number", [errno.EINVAL, errno.ENOTSUP])
def test_a_file_system_that_cannot_sync_a_folder_works(table, monkeypatch, short_pages, number):
    fail_to_sync_folders(monkeypatch, number)
    table.do("add A hp=99", "define Orc", *["damage A 1"] * 9)
    assert hp(table) == 90


@pytest.mark.parametrize("can_take_back", [True, False])
def test_the_message_matches_the_disk_when_the_last_sync_fails(table, monkeypatch, can_take_back):
    table.do("add A hp=9")
    replaced = []

    def replace(source, target, real=os.replace):
        if replaced and not can_take_back:
            raise error(errno.EIO)
        replaced.append(real(source, target))

    fail_to_sync_folders(monkeypatch, errno.EIO)
    monkeypatch.setattr(os, "replace", replace)
    try:
        said = table.do("damage A 1")
    except Problem as problem:
        said = problem.reason
    assert said.startswith("Not saved, so not done" if can_take_back else "A takes 1")
    assert hp(table) == table["A"]["hp"] == (9 if can_take_back else 8)


def test_macos_is_asked_to_empty_the_drives_cache(table, monkeypatch):
    import fcntl

    table.do("add A")
    asked = []
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, request: asked.append(request))
    table.do("next")
    assert asked == [51, 51]  # The file, and its folder.


def test_only_new_and_opening_the_app_change_the_default(table, tmp_path, launch):
    def default():
        return json.loads(table.cli("show", "--json").stdout)["campaign"]

    (tmp_path / "party.csv").write_text("name,hp\nRaln,9\n")
    table.cli("new", "Other")
    table.cli("new", "Main")
    for words in (["do", "add Orc"], ["import", "party.csv"], ["show"], ["restore"]):
        table.cli("-c", "Other", *words)
        assert default() == "Main"
    launch("-c", "Other").wait_for("Orc")
    assert default() == "Other"


def test_the_default_stays_when_nothing_has_named_it(table):
    Table(table.folder.with_name("Other")).do("add B")
    os.utime(table.folder.with_name("Other"), (0, 0))
    table.do("add A")
    table.cli("-c", "Other", "do", "next")
    assert "* Campaign" in table.cli("list").stdout


def test_of_two_folders_that_differ_in_case_the_exact_name_wins(table):
    for name, creature in (("Main", "Upper"), ("main", "Lower")):
        Table(table.folder.with_name(name)).do(f"add {creature}")
    if len(list(table.folder.parent.iterdir())) == 1:
        pytest.skip("this file system ignores case")
    assert "Upper" in table.cli("-c", "Main", "show").stdout
    assert "Lower" in table.cli("-c", "main", "show").stdout
    assert "could be Main or main" in table.cli("-c", "MAIN", "show").stderr


@pytest.mark.parametrize("line", ["damage A 1", "undo", "define Orc"])
def test_a_folder_that_is_moved_during_play_is_named_and_not_made_again(table, line):
    table.do("add A hp=9")
    moved = table.folder.rename(table.folder.with_name("Moved"))
    with pytest.raises(Problem, match="has been deleted or renamed"):
        table.campaign.run(line, Viewer.GM)
    assert not table.folder.exists()
    moved.rename(table.folder)
    table.do("damage A 2")
    assert hp(table) == 7


def test_the_app_says_that_its_folder_is_gone(table, launch):
    table.do("add A hp=9")
    app = launch()
    app.send("d1\r")
    app.wait_for("A takes 1")
    shutil.rmtree(table.folder)
    app.send("n")
    app.wait_for("deleted or renamed")


def test_orphaned_pages_go_once_no_backup_needs_them(table, short_pages):
    table.do("add A hp=999", *["damage A 1"] * 40)
    abandoned = set(pages(table)[3:])
    table.do(*["undo"] * 35)
    for _ in range(30):
        table.do("damage A 2")
        for backup in table.folder.glob("backup-*"):
            named = json.loads(backup.read_bytes())["campaign"]["1"].get("older")
            assert (table.folder / "history" / named).exists()
    assert len(abandoned) > 3 and not abandoned & set(pages(table))
    assert len(Table(table.folder).log()) == 36


def test_watch_by_another_user_points_to_the_players_key(table, launch):
    table.do("add A")
    table.folder.chmod(0o000)
    watching = launch("watch", program=(*user_prefix(), PROGRAM), size=(400, 24))
    watching.wait_for("A key for the players")
    assert watching.process.wait() == 1
