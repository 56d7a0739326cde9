"""What is sent to the terminal: little, and the same picture as painting it whole."""

import random
from statistics import median

import pytest

from bench import campaigns
from support import fights
from tracker.tui.config import THEMES


@pytest.fixture(params=THEMES)
def themed(request, launch, tmp_path):
    config = tmp_path / ".config" / "resolve-tracker"
    config.mkdir(parents=True)
    (config / "config.toml").write_text(f'theme = "{request.param}"')

    def start(**options):
        terminal = launch(env={"COLORTERM": "truecolor"}, **options)
        terminal.wait_until_live()
        terminal.settle(0.3)
        return terminal

    return start


def cost(terminal, key):
    before = len(terminal.received)
    terminal.send(key)
    terminal.wait_until(lambda: len(terminal.received) > before, "an answer")
    terminal.settle(0.03)
    return len(terminal.received) - before


def test_a_turn_and_a_menu_are_cheap(table, themed):
    campaigns.fight(None, table=table)
    terminal = themed()
    for key in "sbeto":
        assert cost(terminal, key) <= 2500, key
        assert cost(terminal, "\x1b") <= 2500, key
    cost(terminal, "e")
    assert cost(terminal, "k") <= 2500
    terminal.type_slowly("\x1b\x1b")
    assert median(cost(terminal, "n") for _ in range(12)) <= 250


def picture(terminal):
    """A space shows only its ground."""
    rows = (terminal.screen.buffer[y] for y in range(terminal.screen.lines))
    cells = (row[x] for row in rows for x in range(terminal.screen.columns))
    return [cell.bg if cell.data == " " and not cell.reverse else cell for cell in cells]


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
def test_changes_add_up_to_the_screen_painted_whole(table, themed, size):
    fights.full(table).do("add 龍王 pc hp=9 init=15", "add Zoë init=3")
    terminal, rng = themed(size=size), random.Random(0)
    keys = ["n", "j", "G", "m", "s", "e", "?", "L", "d3\r", "fprone\r", "vy", "u"]
    for _ in range(3):
        for key in rng.sample(keys, 6):
            terminal.send("\x1b")
            terminal.settle(0.03)
            cost(terminal, key)
        terminal.settle()
        patched = picture(terminal)
        terminal.screen.reset()
        cost(terminal, "\x0c")
        terminal.settle()
        assert picture(terminal) == patched
