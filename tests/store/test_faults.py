"""Kills, full disks, damaged files and crowds of processes."""

import errno
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count

import pytest
from filelock import FileLock
from tinydb import TinyDB

from support.disk import as_a_user
from support.table import Table
from support.terminal import PROGRAM
from tracker.rules.core.problems import Problem
from tracker.store import lock
from tracker.store.restore import restore


def wounds(table):
    return table["A"]["max_hp"] - table["A"]["hp"]


# It forks, since starting 200 interpreters would take most of a minute.
KILLER = """
import os, random, signal, sys, time
from pathlib import Path
from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.store import save
import tracker.store.storage, tracker.language.parser, tracker.rules.engine

save.RECENT_HISTORY_BYTES, folder, rng = 1500, Path(sys.argv[1]), random.Random(4)
def wounds():
    return Campaign(folder).game.lineup[0].wounds
for _ in range(200):
    before, (shown, screen) = wounds(), os.pipe()
    if (child := os.fork()) == 0:
        campaign = Campaign(folder)
        while True:
            campaign.run("damage A 1", Viewer.GM)
            os.write(screen, b".")
    os.close(screen)
    os.read(shown, 1)
    time.sleep(rng.uniform(0, 0.01))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    print(1 + len(os.read(shown, 99_999)), wounds() - before)
    os.close(shown)
"""


def test_200_kills_lose_no_action_that_was_shown(table):
    table.do("add A hp=99999")
    done = subprocess.run([sys.executable, "-c", KILLER, table.folder], capture_output=True)
    runs = [tuple(map(int, line.split())) for line in done.stdout.splitlines()]
    assert len(runs) == 200, done.stderr
    assert all(shown <= saved <= shown + 1 for shown, saved in runs)
    assert len(table.log()) == 1 + wounds(table)
    assert len(list(table.folder.glob("history/*.json"))) > 20


@pytest.mark.parametrize("line", ["damage A 1", "define Orc hp=5", "note " + "x" * 900])
def test_a_write_that_fails_at_each_step_leaves_the_last_state(
    table, monkeypatch, short_pages, line
):
    table.do("add A hp=9", "define Elf")
    for failing in count():
        calls, before = count(), (table.game, table.campaign.save.library(), table.log())

        def flaky(real, failing=failing, calls=calls):
            def call(*arguments, **options):
                if next(calls) == failing:
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                return real(*arguments, **options)

            return call

        with monkeypatch.context() as patch:
            for name in ("open", "fsync", "replace"):
                patch.setattr(os, name, flaky(getattr(os, name)))
            screen = table.keys(f":{line}\r")
        if "Not saved, so not done: No space left" not in screen:
            break
        table.keys("\x1b")
        for each in (table, Table(table.folder)):
            assert (each.game, each.campaign.save.library(), each.log()) == before
    assert failing >= 5
    assert len(Table(table.folder).log()) == 3


def test_a_disk_that_takes_half_a_file(table):
    table.do("add A hp=9")
    limited = f'trap "" XFSZ; ulimit -f 1; exec "{PROGRAM}" do "note {"x" * 2000}"'
    done = subprocess.run(["sh", "-c", limited], capture_output=True, text=True)
    assert (done.returncode, done.stderr[:23]) == (1, "Not saved, so not done:")
    assert Table(table.folder).log() == ["A joins the foes."]


def test_a_read_only_folder_can_be_read_and_refuses_changes(table):
    table.do("add A hp=9")
    table.folder.chmod(0o500)
    assert " A " in as_a_user("show").stdout
    assert "Not saved, so not done: Permission denied" in as_a_user("do", "next").stderr


def test_four_processes_making_250_changes_each_end_with_all_1000(table):
    table.do("add A hp=9999")
    command = [PROGRAM, "do", *["damage A 1"] * 250]
    writers = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert (wounds(table), len(table.log())) == (1000, 1001)


def test_a_lock_that_stays_held_gives_a_message(table, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0.05)
    table.do("add A")
    with FileLock(table.folder / "lock"):
        assert "holds the lock" in table.refusal("next")
    assert table.do("next") == "A new round."


def test_a_stopped_process_locks_nobody_out(table, launch):
    table.do("add A hp=9")
    left_behind = launch()
    left_behind.send("d1\r")
    left_behind.wait_for("A takes 1")
    left_behind.process.send_signal(signal.SIGSTOP)
    table.do("damage A 2")
    left_behind.process.send_signal(signal.SIGCONT)
    left_behind.send("d4\r")
    left_behind.wait_for("A takes 4")
    assert wounds(table) == 7


@pytest.mark.parametrize(
    ("mangle", "fault"),
    [
        (lambda data: data[:-30], "is damaged"),
        (lambda data: b"", "is empty"),
        (lambda data: b"[]", "is damaged"),
        (lambda data: data.replace(b'"max_hp":9', b'"max_hp":8'), "changed outside the tracker"),
    ],
)
def test_a_damaged_file_is_named_kept_and_restored(table, mangle, fault):
    table.do("add A hp=9", "damage A 1", "damage A 2")
    live, damaged = table.folder / "campaign.json", mangle(table.saved_bytes)
    live.write_bytes(damaged)
    done = table.cli("do", "next")
    assert done.returncode == 1
    assert all(part in done.stderr for part in (str(live), fault, "tracker restore"))
    assert live.read_bytes() == damaged
    assert table.cli("restore").returncode == 0
    assert [kept.read_bytes() for kept in table.folder.glob("*.damaged-*")] == [damaged]
    assert wounds(table) == 1


def test_restore_passes_over_a_bad_backup_and_rebuilds_the_library(table, short_pages):
    table.do("add A hp=99", "define Orc hp=5", *["damage A 1"] * 20)
    for name in ("campaign.json", "backup-previous.json", table.campaign.save.head.library):
        (table.folder / name).write_text("{")
    restore(table.folder)
    table.restart()
    table.do("add Orc")
    assert (wounds(table) > 10, table["Orc"]["hp"]) == (True, 5)


def test_a_damaged_page_costs_only_the_history_before_it(table, short_pages):
    table.do(
        "define Orc hp=5", "add A hp=99", *["damage A 1"] * 20, "define Orc ac=3", "define Elf"
    )
    min(table.folder.glob("history/*.json")).write_text("x")
    (table.folder / table.campaign.save.head.library).unlink()
    printed = table.cli("log")
    assert "A takes 1" in printed.stdout and "tracker restore" in printed.stderr
    assert table.cli("restore").returncode == 0
    table.restart()
    assert (wounds(table), list(table.campaign.save.library().monsters)) == (20, ["orc", "elf"])
    assert "is lost" in table.refusal("strike 1")


def test_the_logs_row_for_a_damaged_page_is_no_entry_to_strike(table, short_pages):
    table.do("add A hp=99", *["damage A 1"] * 20)
    min(table.folder.glob("history/*.json")).write_text("x")
    table.restart()
    screen = table.keys("L" + "k" * 25)
    assert "tracker restore" in " ".join(screen.split())
    assert table.keys("x") == screen


def test_restore_leaves_a_sound_campaign_alone(table):
    table.do("add A", "add B")
    assert "not damaged" in table.cli("restore").stderr
    assert table.names == ["A", "B"]


def test_a_newer_format_is_refused_untouched(table):
    table.do("add A", "add B")
    newer = table.saved_bytes.replace(b'"format":2', b'"format":3')
    (table.folder / "campaign.json").write_bytes(newer)
    assert all("newer" in table.cli(*words).stderr for words in (["do", "next"], ["restore"]))
    assert table.saved_bytes == newer


def test_mangled_files_give_a_message_or_the_same_game(table, tmp_path, short_pages):
    table.do("add A hp=99", "define Orc", *["damage A 1"] * 9)
    rng, expected, refused = random.Random(7), table.log(), 0
    for attempt in range(200):
        folder = shutil.copytree(table.folder, tmp_path / str(attempt))
        path = rng.choice(sorted(folder.rglob("*.json")))
        data = bytearray(path.read_bytes())
        at = rng.randrange(len(data))
        data[at : at + rng.randint(0, 9)] = rng.choice([b"", b"7", b"null", rng.randbytes(3)])
        path.write_bytes(data)
        refused += 1
        with suppress(Problem):
            copy = Table(folder)
            assert (copy.log(), list(copy.campaign.save.library().monsters)) == (expected, ["orc"])
            refused -= 1
    assert refused > 50


def test_stock_tinydb_opens_every_file_and_only_the_owner_can(table, short_pages):
    table.cli("do", "add 龍王 hp=99", "define Orc", *["damage 1 1"] * 150)
    files = list(table.folder.parent.rglob("*.json"))
    assert len(files) >= 5
    for path in files:
        with TinyDB(path, access_mode="r", encoding="utf-8") as database:
            assert database.table("seal").all()[0]["format"] == 2
    assert not [path for path in table.folder.parent.rglob("*") if path.stat().st_mode & 0o077]


def test_an_action_that_leaves_the_library_alone_does_not_rewrite_it(table):
    table.do("define Orc hp=5")
    (library,) = table.folder.glob("library-*.json")
    written = library.stat().st_mtime_ns
    time.sleep(0.02)
    table.do("add Orc", "start", "undo")
    assert [path.stat().st_mtime_ns for path in table.folder.glob("library-*")] == [written]
