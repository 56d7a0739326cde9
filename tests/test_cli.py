import json
import os
import subprocess

import pytest
from markdown_it import MarkdownIt

from support.disk import as_a_user
from support.terminal import PROGRAM
from tracker import __version__
from tracker.audience.viewer import Viewer

CONTEST = b"""\xef\xbb\xbf# As an editor on Windows saves it.\r
add Nokyal pc level=7 cha=16 wil=14 hp=28 init=17\r
add Acolyte will=1 hp=9 init=19\r
add Spy hidden init=1\r
\r
start\r
check Nokyal 19 dc 16 vs Acolyte for Hold Person\r
reveal Nokyal\r
extend Acolyte for *prayer*\r
next\r
next\r
next\r
retry Nokyal 6\r
spend Nokyal roll 2 2\r
reveal Nokyal\r
extend Nokyal\r
note the spy is the prince\r
"""


@pytest.fixture
def cli(table):
    assert table.cli("do", "-", stdin=CONTEST).returncode == 0
    return table.cli


def test_show_json_keeps_the_contract(cli):
    board = json.loads(cli("show", "--gm", "--json").stdout)
    assert (board["day"], board["round"], board["turn"]) == (1, 2, "Acolyte")
    assert board["creatures"][1].items() >= {
        "name": "Nokyal", "pc": True, "init": 17, "hp": 28, "max_hp": 28, "temp_hp": 0, "ac": None,
        "health": "unhurt", "effects": [],
        "pools": {"resolve": {"now": 5, "max": 7, "returns": [8, 8]}, "will": {"now": 3, "max": 4}},
    }.items()  # fmt: skip
    assert board["struggles"][0].items() >= {
        "lane": 1, "who": "Nokyal", "vs": "Acolyte", "stage": "locked", "base_dc": 16, "dc": 21,
        "penalty": -5, "total": 8,
    }.items()  # fmt: skip


def test_without_gm_every_output_is_safe(cli):
    acolyte, _ = json.loads(cli("show", "--json").stdout)["creatures"]
    assert [acolyte[key] for key in ("hp", "max_hp", "pools")] == [None] * 3
    for words in ("show", "log", "log --recap", "log --format json", "export", "do undo"):
        assert "spy" not in cli(*words.split()).stdout.lower()
    assert "Spy" in cli("--gm", "log").stdout
    assert cli("library").returncode == 1


def test_do_stops_at_the_first_refusal_and_keeps_what_came_before(table):
    done = table.cli("do", "add A", "damage B 1", "add C")
    assert (done.returncode, done.stdout, table.names) == (1, "A joins the foes.\n", ["A"])
    assert done.stderr == 'Nobody on the board is called "B".\n'


def test_the_tail_of_an_overlong_comment_is_not_run(table):
    done = table.cli("do", "-", stdin=b"add A\n#" + b"x" * 4001 + b"remove A\n")
    assert ("4,000" in done.stderr, table.names) == (True, ["A"])


def test_the_recap(cli):
    assert cli("log", "--recap", "--format", "markdown").stdout.splitlines()[2:] == [
        "## Day 1: the fight with Acolyte", "",
        "- Nokyal fought for 2 rounds, and it is not over.",
        "- Nokyal struggled against Acolyte: Hold Person",
        r"  - Round 1: 19 beat 16, and Acolyte held on: \*prayer\*",
        "  - Round 2: 8 fell short of 13, and Nokyal held on.",
        "  - Still under way.", "",
        "## Spent", "",
        "- Acolyte: 1 Will (holding on)",
        "- Nokyal: 2 Resolve (add to a roll)",
        "- Nokyal: 1 Will (holding on)", "",
        "## Resolve to come back", "",
        "- Nokyal: 2 on day 8",
    ]  # fmt: skip


def test_names_stay_text_in_markdown(table):
    names = ["[x](y)", "<b>Bo", "# *Imp*", "1. `Orc`", "a&amp;b", "- ~~c~~ \\"]
    table.do(*(f'add "{name}"' for name in names))
    tokens = (
        MarkdownIt().enable("strikethrough").parse(table.cli("log", "--format=markdown").stdout)
    )
    inline = [token.children for token in tokens if token.type == "inline"][2:]
    assert [[part.content for part in parts] for parts in inline] == [
        [f"{n} joins the foes."] for n in names
    ]


def test_the_log_of_some_days_or_the_last_fight(table):
    table.do("add A pc", "start", "end", "days 2", "start", "damage A 1", "end", "days 1", "next")

    def numbers(*options):
        return [
            entry["n"] for entry in json.loads(table.cli("log", "--format=json", *options).stdout)
        ]

    assert numbers("--last-fight") == [5, 6, 7]
    assert (numbers("--days", "2-3"), numbers("--days", "4-")) == ([4, 5, 6, 7], [8, 9])
    assert "rising range" in table.cli("log", "--days", "3-2").stderr


def test_campaigns_are_kept_apart_and_the_last_played_is_the_default(table):
    table.cli("do", "add A")
    table.cli("new", "Second")
    table.cli("do", "add B")
    assert table.cli("list").stdout == f"Campaigns in {table.folder.parent}\n  Campaign\n* Second\n"
    assert "There are: Campaign, Second" in table.cli("-c", "Third", "show").stderr
    assert "already" in table.cli("new", "second").stderr
    table.cli("do", "-c", "campaign", "add C")
    assert table.names == ["A", "C"]


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "..", "a\\b", " ", "x" * 81, "龍" * 80])
def test_a_campaigns_name_cannot_reach_outside_the_saves(table, tmp_path, name):
    for words in (["new", name], ["-c", name, "do", "add A"]):
        table.cli(*words)
    assert {path.name for path in tmp_path.iterdir()} <= {"saves"}
    assert name.startswith("龍") or not list(tmp_path.rglob("*.json"))


def test_a_locale_that_is_not_utf8_gets_an_ascii_board_and_whole_names_in_a_pipe(table):
    table.do("add Zoë pc wil=6")
    assert "Zoe     3 ###" in table.cli("show", LC_ALL="C").stdout
    assert "Zoë" in table.cli("log", LC_ALL="C").stdout


def test_reading_makes_no_campaign(table, tmp_path):
    assert json.loads(table.cli("show", "--json").stdout)["creatures"] == []
    assert "needs a terminal" in table.cli().stderr
    assert not list(tmp_path.iterdir())


def test_version_and_shell_completion(cli):
    assert __version__ in cli("--version").stdout
    assert "_TRACKER_COMPLETE" in cli("completion", "bash").stdout
    asking = {"_TRACKER_COMPLETE": "bash_complete", "COMP_WORDS": "tracker -c C", "COMP_CWORD": "2"}
    assert cli(**asking).stdout == "plain,Campaign\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("show >/dev/full", "The output cannot be written: No space left"),
        ("log >/dev/full", "The output cannot be written: No space left"),
        ("log --format json >/dev/full", "The output cannot be written: No space left"),
        ("export >/dev/full", "No space left"),
        ("--help >/dev/full", "No space left"),
        ("show >&-", "The output cannot be written"),
        ("do next >/dev/full", "The command was done"),
        ("do - <&-", "Standard input cannot be read"),
        ("<&-", "needs a terminal"),
        ("--saves plain/saves show", "Not a directory"),
        ("--saves plain/saves list", "Not a directory"),
        ("--saves plain do next", "Not a directory"),
        ("--saves loop new Vault", "symbolic links"),
        (f"--saves {'x' * 300} show", "too long"),
    ],
)
def test_a_stream_or_folder_that_fails_gives_one_line(table, tmp_path, words, cause):
    if "/dev/full" in words and not os.path.exists("/dev/full"):
        pytest.skip("there is no /dev/full here")
    table.do("add A pc")
    (tmp_path / "plain").touch()
    (tmp_path / "loop").symlink_to("loop")
    command = ["sh", "-c", f'exec "{PROGRAM}" {words}']
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert cause in done.stderr


def test_a_saves_folder_that_may_not_be_entered_gives_one_line(table):
    table.do("add A")
    table.folder.parent.chmod(0o000)
    for words in (["show"], ["list"], ["do", "next"], ["new", "Vault"]):
        done = as_a_user(*words)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
        assert "Permission denied" in done.stderr


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_a_long_log_reads_the_same_in_stretches_as_whole(table, form):
    table.do("add A pc hp=9999", "add Spy hidden hp=9999")
    for _ in range(12):  # One strike revises entries on both sides of a stretch's end.
        label = table.campaign.run("damage A 5", Viewer.GM).entry.label
        table.do(*["damage A 1", "heal Spy 1"] * 35, f"strike {label}", "days 1")
    for view in ([], ["--gm"]):
        whole = table.cli("log", "--format", form, "--days", "1-", *view).stdout
        assert table.cli("log", "--format", form, *view).stdout == whole
        assert "takes 5" not in whole and whole.count("takes 1") == 12 * 35


def test_a_command_from_the_shell_loads_nothing_slow_that_it_does_not_use(table):
    table.do("add A", "start")
    report = table.cli("do", "next", PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "tracker.campaign" in loaded
    assert not loaded & {"click", "filelock", "hashlib", "inspect", "textual"}
