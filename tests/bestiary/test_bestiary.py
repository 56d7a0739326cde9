import re

import pytest

from support.stat_blocks import actions_of
from tracker import bestiary
from tracker.audience.viewer import Viewer
from tracker.language.actions import parse_action
from tracker.language.writing import action_text
from tracker.rules.core.kinds import SCORES
from tracker.rules.core.ratings import XP_BY_CR

SYSTEMS = {"5.1": "5e", "5.2.1": "5e-2024"}


@pytest.mark.parametrize(("edition", "count"), [("5.1", 334), ("5.2.1", 330)])
def test_every_monster_is_whole_and_each_action_could_be_typed(edition, count):
    assert len(bestiary.monsters(edition)) == count
    for monster in bestiary.monsters(edition):
        fields = monster.all_fields
        assert fields.keys() >= {"ac", "hp", "mod", "cr", "xp", *SCORES}, monster.name
        assert fields["xp"] == XP_BY_CR[fields["cr"]] or fields["cr"] == "0", monster.name
        for action in monster.block.stats.actions:
            assert parse_action(action.name, action_text(action), SYSTEMS[edition])[0] == action
            assert not action.legendary or action.legendary <= fields["legendary"]


@pytest.mark.parametrize("edition", bestiary.EDITIONS)
def test_it_holds_names_and_figures_and_no_sentence(edition):
    credit, rest = bestiary.path_of(edition).read_text("utf-8").split("\n", 1)
    assert "CC BY 4.0" in credit
    assert max(len(text.split()) for text in re.findall(r'"([^"]*)"', rest)) <= 7


def test_four_goblins_are_ready_to_attack(table):
    table.do("set system 5e", "add Bram pc hp=20 ac=12", "add 4 goblin")
    assert [table["Goblin 4"][key] for key in ("hp", "ac", "mod")] == [7, 15, 2]
    table.faces = [8, 3]
    table.do("attack Goblin 1 Bram", "apply")
    assert table["Bram"]["hp"] == 15


def test_the_troll_of_2024():
    troll = bestiary.find("5.2.1", "troll")
    assert [troll.all_fields[key] for key in ("hp", "ac", "regen")] == [94, 15, "15/acid,fire"]
    assert actions_of(troll) == {"Rend": "attack +7 reach 10 2d6+4 slashing"}
    assert troll.block.usual == ("Rend",) * 3


@pytest.mark.parametrize(
    "name", ["Adult Red Dragon", "Ancient White Dragon", "Green Dragon Wyrmling", "Winter Wolf"]
)
def test_a_breath_is_halved_by_a_save_as_the_prose_says(name):
    (breath,) = (each for each in bestiary.find("5.1", name).block.stats.actions if each.recharge)
    assert breath.throw.damage and not breath.throw.negates


@pytest.mark.parametrize(
    ("edition", "name", "wanted"),
    [
        ("5.1", "Azer", {"ac": 17}),
        ("5.1", "Lizardfolk", {"ac": 15}),
        ("5.1", "Basilisk", {"ac": 15}),
        ("5.1", "Mage", {"ac": 12}),
        ("5.1", "Vampire", {"legendary": 3, "legendary-resistance": 3, "regen": "20"}),
        ("5.2.1", "Will-o'-Wisp", {"str": 1, "dex": 28, "cha": 11}),
        ("5.2.1", "Ancient Red Dragon", {"con": 29, "cha": 27, "saves": "dex+7,wis+9"}),
        ("5.2.1", "Remorhaz", {"dex": 13, "con": 21, "int": 4, "wis": 10, "cha": 5}),
        ("5.2.1", "Young White Dragon", {"int": 6, "wis": 11, "saves": "dex+3,wis+3"}),
    ],
)
def test_figures_that_the_sources_make_hard(edition, name, wanted):
    assert bestiary.find(edition, name).all_fields.items() >= wanted.items()


def test_an_own_entry_wins_and_may_begin_as_the_books(table):
    table.do("set system 5e", "define goblin hp=20", "add Goblin")
    assert (table["Goblin"]["hp"], table["Goblin"]["ac"]) == (20, 15)
    assert table.game.lineup[0].block == bestiary.find("5.1", "Goblin").block


@pytest.mark.parametrize(
    ("system", "line", "hint"),
    [
        ("d20", "add Goblin", "the book of 5e has one"),
        ("5e-2024", "add goblin", "Goblin Boss, Goblin Minion, Goblin Warrior"),
        ("5e", "add Goblin level=2 pc", '"Goblin", Level'),
    ],
)
def test_a_bare_creature_and_its_hint(table, system, line, hint):
    table.do(f"set system {system}")
    assert hint in ", ".join(table.campaign.assist(line, Viewer.TABLE).reading)
    table.do(line)
    assert table.game.lineup[0].max_hp is None


def test_the_table_completes_from_the_book_and_not_from_the_library(table):
    table.do("set system 5e", "define Owl King hp=9")
    completions = table.campaign.assist("add 2 owl", Viewer.TABLE).completions
    assert [each.text for each in completions] == ["Owl", "Owlbear"]


def test_the_library_is_searched_by_name_type_and_rating(table):
    def found(*words):
        return table.cli("library", "--gm", *words).stdout

    assert "set system 5e" in found("goblin")
    table.do("set system 5e", "define Bog Wight cr=2 hp=30", "define Ghoul hp=99")
    names = [line[:26].strip() for line in found("undead", "--cr", "1-2").splitlines()]
    assert names == [
        "Ghoul",
        "Ghast",
        "Minotaur Skeleton",
        "Ogre Zombie",
        "Specter",
        "Will-o'-Wisp",
    ]
    assert "Bog Wight" in found("wight", "--cr", "2") and "SRD" not in found("wight", "--cr", "2")
    assert "Scimitar: attack +4 1d6+2 slashing" in found("goblin") and "Hobgoblin" in found(
        "goblin"
    )
    assert "lower CR first" in table.cli("library", "--gm", "--cr", "3-1").stderr
    assert "secret" in table.cli("library", "goblin").stderr
