import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.random_play import CAST, attempt
from tracker.audience.viewer import Viewer
from tracker.language.table import COMMANDS
from tracker.rules.core.fields import FIELDS
from tracker.rules.house.uses import USES


@pytest.fixture
def board(table):
    table.do(
        "add Raln pc hp=30", "add Ralph ally hp=30", "add 12 Goblin hp=30", "add Giant Rat hp=30"
    )
    table.do("add D'Arcy hp=30", 'add "all" hp=30')
    return table


@pytest.mark.parametrize(
    ("who", "names"),
    [
        ("RALN", ["Raln"]),
        ("ralp", ["Ralph"]),
        ("gob1", ["Goblin 1"]),
        ('"goblin 12"', ["Goblin 12"]),
        ("Goblin 2", ["Goblin 2"]),
        ("giant   rat", ["Giant Rat"]),
        ("d'arcy", ["D'Arcy"]),
        ("raln, gi", ["Raln", "Giant Rat"]),
        ("ral*", ["Raln", "Ralph"]),
        ("party", ["Raln", "Ralph"]),
        ('"all"', ["all"]),
        ("2", ["Ralph"]),
    ],
)
def test_who(board, who, names):
    board.do(f"Damage {who} 5")
    assert [each["name"] for each in board.json()["creatures"] if each["hp"] == 25] == names


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("damag Raln 5", "Did you mean damage?"),
        ("damage Rlan 5", "Did you mean Raln?"),
        ("damage ral 5", "could be Raln, Ralph"),
        ("damage Raln", "Missing the damage"),
        ("damage Raln five", 'not "five"'),
        ("damage Raln -5", "from 0 to 999,999"),
        ("damage Raln 0d6", "number of dice"),
        ("roll 2d20kh3", "dice kept"),
        ("roll 1001d6", "1,000"),
        ("roll d1001", "1,000"),
        ("roll " + "9" * 3000, "must be from"),
        ('add "Orc', "quote is left open"),
        ("add Orc hpp=3", "Did you mean hp=?"),
        ("add 990 Orc", "at most 1,000 creatures"),
        ("add " + "x" * 81, "80 characters"),
        ("note " + "x" * 4000, "4,000 characters"),
        ("add Orc\x1b[2J", "control character"),
        ("spend Raln atack", "Did you mean attack?"),
        ("set armour descending", "Did you mean armor?"),
        ("check Raln 12 nat 21", "from 1 to 20"),
        ("edit Raln name=Ralph", "is taken"),
        ("add Orc level 7 hp 31", "level=7"),
        ("add Orc init=+3", "mod=+3"),
        ("check Raln 12 vs 3", "dc 3"),
        ("next please", 'Did not expect "please"'),
    ],
    ids=lambda text: text[:24].replace("\x1b", ""),
)
def test_bad_input_gets_one_line_that_names_the_cause(board, line, message):
    reason = board.refusal(line)
    assert message in reason
    assert len(reason.splitlines()) == 1 and len(reason) < 160


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("2d6+3", [2, 5], 10),
        ("D20 - 1", [7], 6),
        ("2d20kh1", [4, 17], 17),
        ("2d20kl1", [4, 17], 4),
        ("d%", [99], 99),
    ],
)
def test_dice(table, dice, faces, total):
    table.faces = faces
    assert f"= {total}" in table.do(f"roll {dice}")


def test_unquoted_names_reach_the_longest_match(table):
    table.do("add Goblin", "add Goblin", "add Goblin Boss", "effect Goblin Boss prone")
    table.do("pool Goblin 2 spell slots 3", "spend Goblin 2 spell slots 2")
    assert (table.effects("Goblin Boss"), table.points("Goblin 2", "spell slots")) == (["prone"], 1)


def test_wording_that_people_reach_for(board):
    board.do("check Raln 12 dc15 nat=9 vs Ralph", "effect Raln sick save ends")
    board.do("effect Raln shy until the end of Ralph")
    assert (board.lane, board.effects("Raln")) == (("offer", 15), ["sick", "shy"])


def test_the_stated_limits_can_be_reached(table):
    table.do("add 1000 Orc hp=99999", "start", "damage all 1000d1000", "end")
    table.do("add " + "x" * 80, "note " + "x" * 3995)
    assert table.names == ["x" * 80]


def test_a_new_name_runs_to_the_first_field_unless_the_library_knows_better(table):
    table.do("add Orc Elite", 'define "Elf Elite" hp=9', "add elf elite", 'add "Orc Elite"')
    assert table.names == ["Orc", "Elf Elite", "Orc Elite"]
    assert (table["Orc"]["pools"]["will"]["max"], table["Elf Elite"]["hp"]) == (1, 9)


def test_a_quoted_word_is_never_a_number_and_an_empty_field_clears(board):
    board.do('effect Raln "exhaustion 2"', "effect Raln mage armor 2", "edit Raln hp= pc=no")
    assert board.effects("Raln") == ["exhaustion 2", "mage armor"]
    assert (board["Raln"]["hp"], board["Raln"]["pc"]) == (None, False)


@pytest.mark.parametrize(
    ("begun", "completion"),
    [
        ("dam", "damage"),
        ("damage gi", '"Giant Rat"'),
        ("effect Raln pr", "prone"),
        ("effect Raln mar", "marked"),
        ("effect Raln prone until e", "end"),
        ("add Orc ni", "nimble"),
        ("add 2 wy", "Wyvern"),
        ("deploy d", "den"),
        ("spend Raln sm", "smite"),
        ("set initiative s", "sides"),
        ("pool Raln ki 2 sh", "short"),
    ],
)
def test_completion(board, begun, completion):
    board.do("effect Ralph marked", "define Wyvern", "prepare den Wolf", "pool Raln smite 1")
    assert board.campaign.assist(begun, Viewer.GM).completions[0].text == completion


@pytest.mark.parametrize("verb", [verb for verb in COMMANDS if COMMANDS[verb].usage != verb])
def test_every_command_hints_at_what_comes_next(board, verb):
    assert board.campaign.assist(f"{verb} ", Viewer.TABLE).upcoming


def test_random_text_gives_no_traceback(board):
    @given(st.sampled_from(["", *COMMANDS]), st.text(max_size=30))
    def check(verb, text):
        saved = board.saved_bytes
        board.campaign.assist(f"{verb} {text}", Viewer.TABLE)
        assert attempt(board, f"{verb} {text}") or board.saved_bytes == saved

    check()


@pytest.mark.parametrize("seed", range(4))
def test_random_words_give_no_traceback(table, seed):
    rng = random.Random(seed)
    names = "Raln Nok gob1 gob* Shade all party 1 2"
    words = [*USES, *FIELDS, *(f"{field}={value}" for field in FIELDS for value in ("", 0, "d4"))]
    words += f'{names} 0 -1 12 999 d20 2d6+1 ² ٣ , * " "" = ! dc vs nat for lane half'.split() * 3
    words += ["until", "start", "save", "secret", "will", "long", "up", "full", "under", "poor"]
    table.do(*CAST)
    for _ in range(1500):
        parts = [rng.choice(list(COMMANDS)) + "!" * (rng.random() < 0.2)]
        parts += rng.sample(names.split(), rng.randint(0, 1)) + rng.sample(words, rng.randint(0, 3))
        line, saved = " ".join(parts), table.saved_bytes
        table.campaign.assist(line, Viewer.TABLE)
        assert attempt(table, line) or table.saved_bytes == saved
        table.screen()
        if not 4 < len(table.game.order) < 50:
            table.do("add X", "remove all", *CAST)
