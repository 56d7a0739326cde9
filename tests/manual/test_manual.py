"""The docs say what the program does."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from manual.generated import DOCS, fresh_files
from support.terminal import PROGRAM, environment
from tracker.rules.house.uses import USES, Use
from tracker.tui.config import load_config

PAGES = {page.name: page.read_text("utf-8") for page in sorted(DOCS.glob("*.md"))}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def test_the_generated_parts_are_current(tmp_path):
    for path, text in fresh_files(tmp_path).items():
        assert path.read_text("utf-8") == text, "Run: python tests/manual"


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_shell_examples_print_what_is_shown(page, tmp_path):
    env = environment(tmp_path, PATH=f"{Path(PROGRAM).parent}:{os.environ['PATH']}")
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        printed = subprocess.check_output(
            f"{command} 2>&1; true", shell=True, env=env, cwd=tmp_path, text=True
        )
        assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL), (
            printed
        )


def test_the_first_fight(table):
    steps = re.findall(r"^\| ([`⏎E].*?) \| `(.*?)` \|", PAGES["first-fight.md"], re.MULTILINE)
    assert len(steps) == 19
    for typed, shown in steps:
        keys = re.sub(r"`(.*?)` ?", r"\1", typed).replace("⏎ ", "⏎")
        screen = table.keys(keys.replace("⏎", "\r").replace("Esc", "\x1b"))
        assert shown in screen, screen


def test_the_config_example(tmp_path):
    (tmp_path / "config.toml").write_text(*blocks("keys.md", "toml"))
    assert load_config(tmp_path / "config.toml").keys == {"next": ("n", " "), "undo": ("z",)}


def test_a_new_use_is_one_row(table, monkeypatch):
    monkeypatch.setitem(USES, "sprint", eval(*blocks("architecture.md", "python"), {"Use": Use}))
    table.do("add Raln pc wil=14")
    assert "Raln spends 1 Resolve: sprint." in table.keys("sp")
    assert "once a round" in table.refusal("spend Raln sprint")
    assert "twice as far" in table.keys("?\t")


def test_links_lead_somewhere():
    pages = [*DOCS.glob("*.md"), DOCS.parent / "README.md", DOCS.parent / "saves" / "README.md"]
    links = [
        page.parent / link.partition("#")[0]
        for page in pages
        for link in re.findall(r"\]\((.*?)\)", page.read_text("utf-8"))
    ]
    assert len(links) > 15 and [link for link in links if not link.exists()] == []
