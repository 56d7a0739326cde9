"""The installed program in a real pty."""

import re
import signal
import termios

import pytest

from support.table import ESC, UP, Table


@pytest.fixture
def fight(table):
    table.do("add Raln pc cha=14 wil=14 hp=30 init=9", "add Orc hp=20 init=5")
    table.do("add Assassin hidden init=1", "start")
    return table


def is_restored(terminal):
    return termios.tcgetattr(terminal.slave) == terminal.modes_at_start and re.search(
        rb"\x1b\[\?25h\x1b\[\?1049l", terminal.received
    )


@pytest.mark.parametrize("manner", ["send", "type_slowly"])
@pytest.mark.parametrize(
    ("keys", "last_entry"),
    [
        ("c16 dc 18\rw", "Raln pays 1 Will and holds on. Next: DC 20."),
        ("2d13\x7f2\r", "Orc takes 12 and is bloodied, at 8 HP."),
        (f"d5{ESC}\r", "The fight begins. Round 1. Raln's turn."),
    ],
)
def test_one_write_does_what_slow_typing_does(fight, launch, manner, keys, last_entry):
    terminal = launch()
    terminal.wait_until_live()
    getattr(terminal, manner)(keys + "q")
    assert terminal.wait_for_exit() == 0
    assert fight.log()[-1] == last_entry


def test_keys_typed_before_the_app_is_up_are_kept(fight, launch):
    terminal = launch()
    terminal.send("d1\rd2\rn")
    terminal.wait_for("Orc's turn")
    assert fight["Raln"]["hp"] == 27


def test_a_lone_escape_acts_and_bad_bytes_and_pastes_do_no_harm(fight, launch):
    terminal = launch()
    terminal.send("s")
    terminal.wait_for("Raln spends")
    terminal.send(ESC)
    terminal.wait_for("n next")
    terminal.send(b"\xe9\xff\x1b[200~nxn\r\x1b[201~d\xe93\r")
    terminal.wait_for("Raln takes 3")
    assert (fight.turn, len(fight.names)) == ((1, "Raln"), 3)


def test_the_screen_is_what_the_views_drew_through_any_resizing(fight, launch):
    terminal = launch()
    terminal.resize(100, 30)
    for keys, size in (
        ("s", (60, 16)),
        ("2", (20, 5)),
        ("4", (160, 45)),
        ("\r", (80, 24)),
        ("a龍王 init=0\r", (80, 24)),
        (f"?\t{ESC}jjx", (80, 24)),
    ):
        terminal.send(keys)
        terminal.settle()
        terminal.resize(*size)
    terminal.wait_for("龍王 leaves")
    fight.restart()
    terminal.wait_until(lambda: terminal.text.splitlines()[:-2] == fight.screen().splitlines()[:-2])


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_terminal_usable(fight, launch, number):
    terminal = launch()
    terminal.wait_until_live()
    terminal.process.send_signal(number)
    assert terminal.wait_for_exit() == 128 + number
    assert is_restored(terminal)


def test_a_crash_leaves_the_terminal_usable_and_shows_no_secret(fight, launch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from tracker.rules.turns import flow\n"
        "flow.close_turn = lambda play, _: {}[repr(play.game)]"
    )
    terminal = launch(env={"PYTHONPATH": str(tmp_path)})
    terminal.send("n")
    assert terminal.wait_for_exit() == 1
    assert is_restored(terminal)
    assert b"has crashed" in terminal.received and b"Assassin" not in terminal.received


@pytest.mark.parametrize("controlling", [True, False], ids=["signal", "no signal"])
@pytest.mark.parametrize("arguments", [[], ["watch"]])
def test_it_exits_when_its_terminal_is_gone(fight, launch, controlling, arguments):
    terminal = launch(*arguments, controlling=controlling)
    terminal.wait_until_live()
    terminal.hang_up()
    assert terminal.process.wait(10) == 128 + signal.SIGHUP


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"LANG": "C"}, {"LANG": "POSIX"}])
def test_a_locale_that_is_not_utf8_gets_ascii(fight, launch, env):
    fight.do("add Zoë")
    terminal = launch(env=env)
    assert "7 #######" in re.sub(" +", " ", terminal.wait_until_live())
    assert terminal.received.isascii() and "Zoe" in terminal.text


@pytest.mark.parametrize(
    ("theme", "env", "colours"),
    [
        ("terminal", {}, {"basic"}),
        ("dark", {}, {"shades"}),
        ("light", {"COLORTERM": "truecolor"}, {"shades"}),
        ("dark", {"TERM": "linux"}, {"basic"}),
        ("dark", {"NO_COLOR": "1"}, set()),
    ],
)
def test_colours_are_those_that_the_terminal_has(fight, launch, tmp_path, theme, env, colours):
    config = tmp_path / ".config" / "resolve-tracker"
    config.mkdir(parents=True)
    (config / "config.toml").write_text(f'theme = "{theme}"')
    terminal = launch(env=env)
    terminal.wait_until_live()
    inks = {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()}
    assert {
        "basic" if ink.isalpha() and len(set(ink) - set("abcdef")) else "shades"
        for ink in inks - {"default"}
    } == colours


def test_watch_follows_the_game_and_no_key_changes_or_reveals(table, launch):
    watch = launch("watch", size=(40, 16))
    watch.wait_for("Waiting for the GM")
    table.do("add Raln pc init=9", "add Assassin hidden init=7", "add Orc init=5")
    watch.wait_for("No fight is under way")
    table.do("start")
    watch.wait_for("Up now  Raln     Next Orc")
    table.do("next")
    saved = table.saved_bytes
    watch.send(f"nvy:end\rxuL{UP}")
    assert "Up now  Raln" in watch.settle(0.4)
    assert table.saved_bytes == saved and b"Assassin" not in watch.received
    Table(table.folder).do("next")
    watch.wait_for("Up now  Orc")


def test_a_private_gm_view_beside_the_shared_screen(fight, launch):
    shared, private = launch(), launch("--gm")
    private.send("3d4\r")
    private.wait_for("Assassin takes 4")
    shared.send("n")
    private.wait_for("Orc's turn")
    shared.wait_for("Someone takes 4")
    assert b"Assassin" not in shared.received


def test_an_idle_screen_sends_nothing(fight, launch):
    terminal = launch()
    terminal.wait_until_live()
    terminal.settle(0.5)
    assert terminal.read(0.5) == b""


def test_the_demo_plays_and_leaves_nothing_behind(launch, tmp_path):
    terminal = launch("demo")
    terminal.wait_for("ROLL NOW")
    terminal.send("r15\rw")
    terminal.wait_for("Tamsin pays 1 Will and holds on. Next: DC 18.")
    terminal.send("q")
    assert terminal.wait_for_exit() == 0
    assert is_restored(terminal) and not list(tmp_path.iterdir())


def test_the_first_run_offers_the_demo(launch):
    terminal = launch()
    terminal.wait_for("See the demo")
    terminal.send("D")
    terminal.wait_for("Demo (not kept)")
    assert terminal.wait_for("ROLL NOW")
