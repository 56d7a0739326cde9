"""Invented creatures, in the shapes that other tools save."""

import json

import pytest

from tracker.audience.viewer import Viewer

SCORES = {"dexterity": 15, "wisdom": 9, "charisma": 18}
V1 = {"name": "Mudling", "armor_class": 13, "hit_points": 11, "hit_dice": "2d8+2", **SCORES}
SRD = V1 | {"armor_class": [{"type": "natural", "value": 13}, {"type": "spell", "value": 16}]}
V2 = {"name": "Mudling", "armor_class": 13, "hit_points": 11, "ability_scores": SCORES}
BLOCK = {
    "Name": "Mudling",
    "HP": {"Value": "11", "Notes": "(2d8+2)"},
    "AC": {"Value": 13},
    "InitiativeModifier": "3",
    "Abilities": {"Dex": 8, "Wis": 9, "Cha": "18"},
    "Challenge": "1/4",
    "Player": "",
}
HERO = BLOCK | {"Name": "Tamsin", "Player": "player", "Challenge": "7"}
EXPORT = {
    "Creatures.a": BLOCK,
    "Creatures.b": HERO,
    "PersistentCharacters.c": {"Name": "Tamsin", "CurrentHP": 4, "StatBlock": HERO},
    "SavedEncounters.d": {
        "Name": "The Bog",
        "Combatants": [
            {"StatBlock": BLOCK, "Alias": "", "Hidden": False},
            {"StatBlock": HERO, "Alias": "", "Hidden": False},
            {"StatBlock": BLOCK, "Alias": "Old Silt", "Hidden": True},
            {"StatBlock": BLOCK, "Alias": None},
        ],
    },
    "Spells.e": {"Name": "Mire", "Level": 1},
}
OLDER = {f"ImprovedInitiative.{key}": json.dumps(value) for key, value in EXPORT.items()}


@pytest.fixture
def save(tmp_path):
    def save(document):
        (tmp_path / "monsters").write_text(json.dumps(document))
        return f"import {tmp_path / 'monsters'}"

    return save


@pytest.mark.parametrize(
    "document",
    [
        [SRD],
        {"count": 1, "next": None, "results": [V1]},
        V2 | {"initiative_bonus": None},
        V2 | {"initiative_bonus": 2, "ability_scores": SCORES | {"dexterity": 3}},
        [BLOCK],
        {"Creatures": ["a"], "Creatures.a": BLOCK},
    ],
)
def test_every_format_gives_the_same_monster_with_no_pools(table, save, document):
    table.do(save(document), "add mudling")
    values = [table["Mudling"][key] for key in ("hp", "ac", "mod", "wis", "cha", "pools", "pc")]
    assert values == [11, 13, 2, 9, 18, {}, False]


@pytest.mark.parametrize("export", [EXPORT, OLDER | {"ImprovedInitiative.Creatures": "[]"}])
def test_an_export_fills_the_library_the_party_and_the_encounters(table, save, export):
    table.do(save(export), save(export), "deploy the bog")
    assert table.names == ["Tamsin", "Mudling 1", "Mudling 2", "Old Silt"]
    assert [table["Tamsin"][key] for key in ("pc", "level", "hp", "max_hp")] == [True, 7, 4, 11]
    assert table["Old Silt"]["hidden"]


def test_the_table_is_told_counts_and_not_names(table, save):
    said = table.do(save([*EXPORT.values(), BLOCK | {"AC": 1}]), viewer=Viewer.TABLE)
    assert "Added 2 monsters." in said
    assert "Mudling" not in said and "Bog" not in said


def test_one_page_of_several_says_so(table, save):
    assert "one page of several" in table.do(save({"next": "page=2", "results": [V1]}))


def test_an_empty_value_is_a_missing_one(table, save):
    empty = {"armor_class": [], "hit_points": "", "hit_dice": "", "dexterity": None}
    table.do(save(V1 | empty), "add Mudling")
    assert [table["Mudling"][key] for key in ("hp", "ac", "mod")] == [None] * 3


@pytest.mark.parametrize("value", ["many", {"a": 1}, 0])
def test_a_bad_value_is_left_out_and_listed(table, save, value):
    assert 'left out "hit_points" of entry 1' in table.do(save([V2 | {"hit_points": value}]))


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ([BLOCK, HERO | {"HP": {"Value": "many"}}], 'entry 2, column "HP"'),
        ({"results": [{"index": "imp", "name": "Imp"}]}, "no creatures"),
        ({}, "no creatures"),
        ([[], 3, None, "{"], "entry 4"),
    ],
)
def test_a_bad_file_names_the_cause(table, save, document, cause):
    assert cause in table.refusal(save(document))
