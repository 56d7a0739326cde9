"""The fields and flags of a creature: one table for commands, menus, imports and exports."""

from typing import NamedTuple

from tracker.rules.core import limits
from tracker.rules.core.dice import read_amount
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.state import Creature
from tracker.rules.core.values import Fields, FieldValue


class Field(NamedTuple):
    name: str
    attribute: str
    key: str
    label: str
    low: int = 0
    high: int = limits.POINTS
    takes_dice: bool = False
    is_flag: bool = False

    def read(self, text: str) -> FieldValue:
        """Empty text clears the field."""
        if self.name == "name":
            return limits.checked_name(text)
        if self.is_flag:
            if text.lower() not in _YES_AND_NO:
                raise Mistake(f"{self.name} must be yes or no, not {quoted(text)}.")
            return _YES_AND_NO[text.lower()]
        if not text:
            return None
        if self.name == "will" and text.lower() == "auto":
            return "auto"
        reader = read_amount if self.takes_dice else limits.checked_number
        return reader(text, self.label, self.low, self.high)


def _flag(name: str, key: str, label: str) -> Field:
    return Field(name, name, key, label, is_flag=True)


_YES_AND_NO = {"yes": True, "true": True, "no": False, "false": False, "": False}

FIELDS = {
    field.name: field
    for field in (
        Field("name", "name", "n", "Name"),
        Field("level", "level", "l", "Level", 0, limits.LEVEL),
        Field("hp", "max_hp", "h", "Maximum HP", 1, limits.AMOUNT, takes_dice=True),
        Field("ac", "ac", "a", "Armour class", -limits.POINTS),
        Field("init", "init", "i", "Initiative", -limits.COUNT, limits.COUNT, takes_dice=True),
        Field("mod", "mod", "m", "Init modifier", -limits.POINTS),
        Field("wil", "wil", "w", "WIL score"),
        Field("wis", "wis", "s", "WIS score"),
        Field("cha", "cha", "c", "CHA score"),
        Field("resolve", "resolve_size", "R", "Resolve size"),
        Field("will", "will_size", "W", "Will size"),
        _flag("pc", "p", "PC"),
        _flag("ally", "y", "Ally"),
        _flag("hidden", "H", "Hidden"),
        _flag("elite", "e", "Elite"),
        _flag("nimble", "b", "Nimble"),
        _flag("dead", "d", "Dead"),
    )
}


FIELD_WORDS = tuple(name if field.is_flag else f"{name}=" for name, field in FIELDS.items())


def fields_of(creature: Creature) -> Fields:
    return {name: getattr(creature, field.attribute) for name, field in FIELDS.items()}


def overlaid(base: Fields, changes: Fields) -> Fields:
    """A template's fields after changes, without those that were cleared."""
    merged = base | with_one_side(changes)
    return {name: value for name, value in merged.items() if not is_blank(value)}


def with_one_side(changes: Fields) -> Fields:
    """Becoming a PC ends being an ally, and the reverse."""
    if changes.get("pc"):
        return changes | {"ally": False}
    return changes | {"pc": False} if changes.get("ally") else changes


def is_blank(value: FieldValue) -> bool:
    return value is None or value is False  # Not `not value`: 0 is a real count or modifier.
