"""One JSON stat block: the 5e SRD API's, Open5e's (v1 and v2) or Improved Initiative's."""

from typing import Any

from tracker.importers.cells import read_field, reading
from tracker.rules.core import limits
from tracker.rules.core.fields import overlaid
from tracker.rules.core.problems import Mistake
from tracker.rules.core.state import Template
from tracker.rules.core.values import Fields, FieldValue, modifier

Block = dict[str, Any]


def is_stat_block(value: object) -> bool:
    return isinstance(value, dict) and bool(
        ("name" in value and value.keys() & {"hit_points", "armor_class", "ability_scores"})
        or ("Name" in value and value.keys() & {"HP", "AC", "Abilities"})
    )


def text_at(block: Block, *paths: str) -> str:
    """The first of these dotted paths that holds a value. Of a list, the first item counts."""
    for path in paths:
        value: Any = block
        for step in path.split("."):
            value = value.get(step) if isinstance(value, dict) else value
            value = next(iter(value), None) if isinstance(value, list) else value
        if isinstance(value, dict | list):
            raise Mistake(f"{path} holds neither a number nor text.")
        if value is not None and (text := str(value).strip()):
            return text
    return ""


def read_stat_block(block: Block) -> Template | None:
    """None for one with no name, such as an editor's empty template."""
    name = text_at(block, "name", "Name")
    if not name:
        return None
    fields = _of_improved_initiative(block) if "Name" in block else _of_the_5e_apis(block)
    return Template(limits.checked_name(name), overlaid({}, fields))


def _value(block: Block, field: str, *paths: str) -> FieldValue:
    with reading(paths[0].partition(".")[0]):
        text = text_at(block, *paths)
        return None if field == "hp" and text == "0" else read_field(field, text)


def _dexterity_bonus(block: Block, *paths: str) -> int | None:
    score = _value(block, "wis", *paths)  # Every ability score has the same bounds.
    return modifier(score) if isinstance(score, int) else None


def _of_the_5e_apis(block: Block) -> Fields:
    bonus = _value(block, "mod", "initiative_bonus")
    if bonus is None:
        bonus = _dexterity_bonus(block, "dexterity", "ability_scores.dexterity")
    return {
        "hp": _value(block, "hp", "hit_points"),
        "ac": _value(block, "ac", "armor_class.value"),
        "mod": bonus,
        "wis": _value(block, "wis", "wisdom", "ability_scores.wisdom"),
        "cha": _value(block, "cha", "charisma", "ability_scores.charisma"),
    }


def _of_improved_initiative(block: Block) -> Fields:
    parts = (_dexterity_bonus(block, "Abilities.Dex"), _value(block, "mod", "InitiativeModifier"))
    bonuses = [part for part in parts if isinstance(part, int)]
    is_pc = bool(block.get("Player"))
    # A PC's Challenge is its level, unless it is a fraction left over from a monster.
    has_level = is_pc and "/" not in text_at(block, "Challenge")
    return {
        "pc": is_pc,
        "level": _value(block, "level", "Challenge") if has_level else None,
        "hp": _value(block, "hp", "HP.Value"),
        "ac": _value(block, "ac", "AC.Value"),
        "mod": sum(bonuses) if bonuses else None,
        "wis": _value(block, "wis", "Abilities.Wis"),
        "cha": _value(block, "cha", "Abilities.Cha"),
    }
