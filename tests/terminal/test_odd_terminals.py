"""Keypads, stray replies, job control and terminals with no alternate screen, in a real pty."""

import os
import shlex
import shutil
import signal
import subprocess
import termios
from tempfile import TemporaryDirectory

import pytest

from support.terminal import PROGRAM


@pytest.fixture
def fight(table):
    table.do("add Raln pc hp=30 init=9", "add Assassin hidden init=1", "start")
    return table


@pytest.mark.parametrize("way_out", ["q", "\x03", signal.SIGTERM, signal.SIGUSR1])
def test_no_secret_stays_where_there_is_no_alternate_screen(fight, launch, way_out):
    terminal = launch("--gm")  # pyte has none.
    assert "Assassin" in terminal.wait_until_live()
    if isinstance(way_out, str):
        terminal.send(way_out)
    else:
        terminal.process.send_signal(way_out)
    terminal.wait_for_exit()
    assert not terminal.text.strip()


@pytest.mark.skipif(not shutil.which("screen"), reason="GNU screen is missing")
def test_gnu_screen_keeps_no_secret_on_show_or_in_its_scrollback(fight, launch, tmp_path):
    script = f"{shlex.quote(PROGRAM)} --gm; echo Ended; read line"
    with TemporaryDirectory() as sockets:  # A socket's path must be short.
        arguments = ("-c", "/dev/null", "-S", "game", "sh", "-c", script)
        terminal = launch(*arguments, program=["screen"], env={"SCREENDIR": sockets})

        def tell(*command):
            env = os.environ | {"SCREENDIR": sockets}
            subprocess.run(["screen", "-S", "game", "-X", *command], env=env, check=True)

        try:
            terminal.wait_for("Assassin")
            terminal.send("q")
            assert "Assassin" not in terminal.wait_for("Ended")
            copy = tmp_path / "scrollback"
            tell("hardcopy", "-h", copy)
            terminal.wait_until(lambda: copy.exists() and b"Ended" in copy.read_bytes())
            assert b"Assassin" not in copy.read_bytes()
        finally:
            tell("quit")
            terminal.wait_for_exit()


def test_the_keypad_types_digits_and_a_terminals_replies_do_nothing(fight, launch):
    terminal = launch()
    terminal.wait_until_live()
    terminal.send("\x1b]11;rgb:dddd/1e1e/1e1e\x07\x1bP>|quux(1)\x1b\\\x1b[u\x1b[?2026;2$y")
    terminal.send("d\x1b[a\x1bOq\x1bOu\x1bOk\x1bOr\x1bOM")
    terminal.wait_for("Raln takes 17")
    assert fight.turn == (1, "Raln")


def test_shift_tab_of_the_linux_console_stays_in_the_prompt(fight, launch):
    terminal = launch()
    terminal.send(":damage Ra\x1b\t4\r")
    terminal.wait_for("Raln takes 4")


def test_alt_moves_and_deletes_by_words_in_a_prompt(fight, launch):
    terminal = launch()
    terminal.wait_until_live()
    terminal.type_slowly([":damage 4 oops", "\x1b\x7f", "\x1bb", "Raln ", "\x1bf", "+1\r"])
    terminal.wait_for("Raln takes 5")


def test_alt_and_a_letter_outside_a_prompt_is_esc_and_that_letter(fight, launch):
    terminal = launch()
    terminal.send("?")
    terminal.wait_for("next page")
    terminal.send("\x1bf")
    terminal.wait_for("effect Raln")


def test_a_paste_that_never_ends_holds_up_neither_ctrl_c_nor_later_keys(fight, launch):
    terminal = launch()
    terminal.wait_until_live()
    terminal.send("d\x1b[200~12")
    terminal.wait_for("damage Raln 12")
    terminal.send("\r")
    terminal.wait_for("Raln takes 12")
    terminal.send("\x1b[200~nnn")
    terminal.settle()
    terminal.send("\x03")
    assert (terminal.wait_for_exit(), fight.turn) == (0, (1, "Raln"))


@pytest.fixture
def job(fight, launch):
    """GM view, started from a shell with job control."""
    shell = launch("--norc", "-i", program=["bash"], env={"PS1": "ready> "})
    shell.wait_for("ready>")
    shell.send(f"{shlex.quote(PROGRAM)} --gm\r")
    shell.wait_for("Assassin")
    shell.wait_until_live()
    process = os.tcgetpgrp(shell.master)
    yield shell, process
    os.kill(process, signal.SIGKILL)


@pytest.mark.parametrize("stop", ["\x1a", signal.SIGTSTP, signal.SIGSTOP])
def test_it_suspends_and_comes_back_whole(job, stop):
    shell, process = job
    before = shell.text
    if isinstance(stop, str):
        shell.send(stop)
    else:
        os.kill(process, stop)
    stopped = shell.wait_for("Stopped")
    assert stop == signal.SIGSTOP or "Assassin" not in stopped  # No program can catch SIGSTOP.
    shell.send("clear; fg\r")
    shell.wait_until(lambda: shell.text == before, "the same screen")
    shell.send("d3\r")
    shell.wait_for("Raln takes 3")


def test_ctrl_z_with_no_shell_to_go_back_to_leaves_the_game_running(fight, launch):
    terminal = launch()
    before = terminal.wait_until_live()
    modes, sent = termios.tcgetattr(terminal.slave), len(terminal.received)
    terminal.send("\x1a")
    terminal.wait_until(lambda: len(terminal.received) > sent and terminal.text == before)
    assert termios.tcgetattr(terminal.slave) == modes
