"""The fields and flags of a creature: one table for commands, menus, JSON, sheets and the docs.

A row with no `attribute` lives in the creature's stat block, and needs no code anywhere else.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.blocks import NO_BLOCK, Stats, block_of, with_fields
from tracker.rules.core.kinds import (
    damage_field,
    read_damage_field,
    read_immunities,
    read_regeneration,
    read_saves,
    read_types,
    read_usual_type,
    saves_in,
    types_in,
)
from tracker.rules.core.notation import Amount, read_amount
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.ratings import cr_value, read_cr, read_hit_dice
from tracker.rules.core.state import Creature, Template
from tracker.rules.core.values import Fields, FieldValue, is_blank

_YES_AND_NO = {"yes": True, "true": True, "no": False, "false": False, "": False}


class Field(NamedTuple):
    name: str
    key: str  # In the edit menu.
    label: str
    low: int = 0
    high: int = limits.POINTS
    attribute: str = ""
    takes_dice: bool = False
    is_flag: bool = False
    reader: Callable[[str], FieldValue] | None = None  # For what is no plain number.
    example: str = ""
    as_json: Callable[[str], object] | None = None

    @property
    def is_bare_word(self) -> bool:
        """Whether it may go without `=`. Later flags may not, or names would lose words to them."""
        return self.is_flag and bool(self.attribute)

    def read(self, text: str) -> FieldValue:
        """Empty text clears the field. An own type of damage keeps its quotes."""
        if self.name == "name":
            return limits.checked_name(text)
        if self.is_flag:
            if text.lower() not in _YES_AND_NO:
                raise Mistake(f"{self.name} must be yes or no, not {quoted(text)}.")
            return _YES_AND_NO[text.lower()]
        if not text:
            return None
        if self.reader:
            value = self.reader(text)
            return None if value == "" else value
        reader = read_amount if self.takes_dice else limits.checked_number
        return reader(text, self.label, self.low, self.high)

    def is_change(self, text: str) -> bool:
        """Whether a sign means more or less than it has. An AC can be negative, but not `+`."""
        sign = limits.in_plain_signs(text[:1])
        if self.name == "ac":
            return sign == "+"
        is_a_size = self.low >= 0 and not self.is_flag and not self.example
        return sign in ("+", "-") and is_a_size and self.name != "name"


def read_count(text: str) -> Amount | float:
    """Tables settle ties with decimals: 14.5, or 14,5."""
    if match := re.fullmatch(r"([+-]?[0-9]+)[.,]([0-9]{1,2})", limits.in_plain_signs(text)):
        limits.checked_number(match[1], "Initiative", 1 - limits.COUNT, limits.COUNT - 1)
        return as_count(float(f"{match[1]}.{match[2]}"))
    return read_amount(text, "Initiative", -limits.COUNT, limits.COUNT)


def as_count(number: float) -> int | float:
    number = round(number, 2)
    return int(number) if number == int(number) else number


def _read_will(text: str) -> FieldValue:
    if text.lower() == "auto":
        return "auto"
    return limits.checked_number(text, "Will size", 0, limits.POINTS)


def _read_save_level(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{0,2} ?[0-9]{1,2}", text):
        raise Mistake(f"A save level is written L4, not {quoted(text)}.")
    return f"L{text}" if text.isdecimal() else text.upper().replace(" ", "")


def _flag(name: str, key: str, label: str) -> Field:
    return Field(name, key, label, attribute=name, is_flag=True)


def _types_json(text: str) -> list[str]:
    return [f"{name}{points or ''}" for name, points in types_in(text)]


def _cr_json(text: str) -> float | None:
    return cr_value(text) if text else None


def _saves_json(text: str) -> dict[str, int]:
    bonuses, numbers = saves_in(text)
    return numbers | bonuses


def _types(name: str, key: str, label: str, reader: Callable[[str], str], example: str) -> Field:
    return Field(name, key, label, reader=reader, example=example, as_json=_types_json)


# fmt: off
FIELDS = {field.name: field for field in (
    Field("name", "n", "Name", attribute="name"),
    Field("level", "l", "Level", 0, limits.LEVEL, "level"),
    Field("hp", "h", "Maximum HP", 1, limits.AMOUNT, "max_hp", takes_dice=True),
    Field("ac", "a", "Armour class", -limits.POINTS, attribute="ac"),
    Field("init", "i", "Initiative", -limits.COUNT, limits.COUNT, "init", takes_dice=True,
          reader=read_count),
    Field("mod", "m", "Init modifier", -limits.POINTS, attribute="mod"),
    Field("wil", "w", "WIL score", attribute="wil"),
    Field("wis", "s", "WIS score", attribute="wis"),
    Field("cha", "c", "CHA score", attribute="cha"),
    Field("resolve", "R", "Resolve size", attribute="resolve_size"),
    Field("will", "W", "Will size", attribute="will_size", reader=_read_will),
    _flag("pc", "p", "PC"),
    _flag("ally", "y", "Ally"),
    _flag("hidden", "H", "Hidden"),
    _flag("elite", "e", "Elite"),
    _flag("nimble", "b", "Nimble"),
    _flag("dead", "d", "Dead"),
    Field("attack", "a", "Attack bonus", -limits.POINTS),
    Field("damage", "d", "Damage", example="1d6+2/fire",
          reader=lambda text: damage_field(read_damage_field(text))),
    Field("attacks", "n", "Attacks", 1, limits.ATTACKS_EACH),
    Field("attack-type", "y", "Attack type", reader=read_usual_type, example="slashing"),
    Field("save-type", "Y", "Save type", reader=read_usual_type, example="fire"),
    Field("str", "S", "STR score"),
    Field("dex", "D", "DEX score"),
    Field("con", "C", "CON score"),
    Field("int", "I", "INT score"),
    Field("saves", "s", "Saves", reader=read_saves, example="dex+6,wis+7", as_json=_saves_json),
    _types("resist", "r", "Resists", read_types, "fire,cold5,nonmagical"),
    _types("immune", "i", "Immune to", read_immunities, "poison,prone"),
    _types("weak", "w", "Weak to", read_types, "fire,cold5"),
    Field("regen", "g", "Regeneration", reader=read_regeneration, example="15/acid,fire"),
    Field("cr", "c", "CR", reader=read_cr, example="1/4", as_json=_cr_json),
    Field("xp", "x", "XP", 0, limits.AMOUNT),
    Field("hd", "h", "Hit dice", reader=read_hit_dice, example="3+1"),
    Field("thac0", "t", "THAC0"),
    Field("morale", "m", "Morale", 2, 12),
    Field("save-level", "v", "Save level", reader=_read_save_level, example="L4"),
    Field("legendary", "l", "Legendary actions", 0, limits.LEVEL),
    Field("legendary-resistance", "L", "Legendary resistance", 0, limits.LEVEL),
    Field("magic-resistance", "M", "Magic resistance", is_flag=True),
)}
# fmt: on

TAKES_TYPES = ("damage", "attack-type", "save-type", "resist", "immune", "weak", "regen")
FIELD_WORDS = tuple(name if field.is_bare_word else f"{name}=" for name, field in FIELDS.items())


def fields_of(creature: Creature) -> Fields:
    """Those that it has."""
    own = {name: getattr(creature, f.attribute) for name, f in FIELDS.items() if f.attribute}
    return {name: on for name, on in own.items() if not is_blank(on)} | creature.block.stats.fields


def split_fields(fields: Fields) -> tuple[Fields, Fields]:
    """A creature's own, and its stat block's."""
    own = {name: value for name, value in fields.items() if FIELDS[name].attribute}
    return own, {name: value for name, value in fields.items() if name not in own}


def template_of(name: str, fields: Fields, stats: Stats = NO_BLOCK.stats) -> Template:
    """Blank fields are left out."""
    return with_changes(Template(name, block=block_of(stats)), fields)


def with_changes(template: Template, changes: Fields) -> Template:
    own, of_block = split_fields(changes)
    block = with_fields(template.block, of_block)
    return replace(template, fields=overlaid(template.fields, own), block=block)


def overlaid(base: Fields, changes: Fields) -> Fields:
    """The fields after changes, without those that were cleared."""
    merged = base | with_one_side(changes)
    return {name: value for name, value in merged.items() if not is_blank(value)}


def with_one_side(changes: Fields) -> Fields:
    """Becoming a PC ends being an ally, and the reverse."""
    if changes.get("pc"):
        return changes | {"ally": False}
    return changes | {"pc": False} if changes.get("ally") else changes
