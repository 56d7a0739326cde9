import pytest

from tracker.rules.core.problems import Mistake
from tracker.tui.board.bindings import keymap
from tracker.tui.config import load_config


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "config.toml").write_text(text, "utf-8-sig", newline="\r\n")
        return load_config(tmp_path / "config.toml")

    return load


def test_a_rebound_key_acts_and_is_the_one_hinted(table, load):
    table.session.keymap = keymap(load('[keys]\nnext = ["space", "N"]').keys)
    table.do("add A", "start")
    assert "Space next" in table.keys("n N")
    assert table.turn == (3, "A")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ascii = true\ntheme = dark\n", "line 2"),
        ('theme = "drak"', "Did you mean dark?"),
        ("colour = 1", '"colour" is not a setting'),
        ('[keys]\nnxt = "x"', "Did you mean next?"),
        ('[keys]\nnext = "d"', "keys.damage and keys.next"),
        ("[keys]\nnext = 3", "keys.next must be"),
    ],
)
def test_a_mistake_names_its_line_or_key(load, text, cause):
    with pytest.raises(Mistake, match=r"config\.toml") as caught:
        load(text)
    assert cause in caught.value.reason


def test_a_users_own_key_wins_over_a_newer_default(tmp_path):
    (tmp_path / "config.toml").write_text('[keys]\nadd = "A"\n')
    keys = keymap(load_config(tmp_path / "config.toml").keys).keys
    assert (keys["add"], keys["attack"]) == (("A",), ())
