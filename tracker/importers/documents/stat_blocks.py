"""One stat block in JSON or YAML, whichever tool wrote it. Actions are read from their prose."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from tracker.importers.prose.features import MOST_FEATURES, Feature, Section
from tracker.importers.prose.markup import plain_lines, plain_words
from tracker.importers.prose.parts import parts_of
from tracker.importers.records import Record
from tracker.importers.spellings import SCORE_NAMES, meanings_of, spelling_of

JsonObject = dict[str, Any]

SECTIONS: dict[str, Section] = {
    "trait": "trait", "action": "action", "bonus": "bonus", "reaction": "reaction",
    "legendary section": "legendary", "lair": "lair",
}  # fmt: skip
LONGEST_PROSE = 20_000

_A_CHOICE = re.compile(r"(?<=[.:]) (?=[A-Z]\w+ [A-Z]\w+\. )")
_PLUGINS_LINK = "<STATBLOCK-"  # As Fantasy Statblocks saves one.
_MOST_KEYS = 500
_MOST_ITEMS = 60
_GROUPS = (
    "ability_scores", "abilityScores", "Abilities", "abilities", "stats", "Stats", "scores",
    "attributes", "resistances_and_immunities",
)  # fmt: skip
_A_FIGURE = ("value", "Value", "max", "average", "score", "ac", "cr", "type", "name", "special")
_ACTION_TYPES: dict[str, Section] = {
    "BONUS_ACTION": "bonus", "REACTION": "reaction", "LEGENDARY_ACTION": "legendary",
}  # fmt: skip
# In another tool's block these are no side, pool or flag of ours.
_NOT_OURS = ("side", "hidden", "dead", "elite", "nimble", "current", "resolve", "will", "legendary")


def text_of(value: object, depth: int = 0) -> str:
    """Of an object its figure or name, and of a list every item."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, dict) and value and depth < 4:
        key = next((key for key in _A_FIGURE if key in value), None)
        return text_of(value[key], depth + 1) if key else "{...}"
    if isinstance(value, list) and depth < 4:
        return "; ".join(filter(None, (text_of(item, depth + 1) for item in value[:_MOST_ITEMS])))
    return ""


def text_at(mapping: JsonObject, *keys: str) -> str:
    for key in keys:
        if key in mapping and (text := text_of(mapping[key])):
            return text
    return ""


@lru_cache(maxsize=256)  # The blocks of a file have much the same keys.
def keys_by_meaning(keys: tuple[str, ...]) -> dict[str, str]:
    by_spelling = {spelling_of(key): key for key in reversed(keys)}
    return {meaning: by_spelling[each] for meaning, each in meanings_of(by_spelling).items()}


def meanings_in(mapping: JsonObject) -> dict[str, str]:
    return keys_by_meaning(tuple(islice(mapping, _MOST_KEYS)))


def is_stat_block(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    meanings = meanings_in(value)
    has_figures = meanings.keys() & {"hp", "ac", "hd"} or value.keys() & _GROUPS
    return "name" in meanings and bool(has_figures)


def record_of(block: JsonObject) -> tuple[Record, dict[str, str]]:
    """With the key of each cell."""
    block = _with_groups_opened(block)
    keys = meanings_in(block)
    cells, features = {}, list[Feature]()
    for meaning, key in keys.items():
        if meaning in SECTIONS:
            features += features_in(block[key], SECTIONS[meaning])
        elif meaning in ("attack", "attacks") and _has_objects(block[key]):
            features += features_in(block[key], "action")
        elif meaning in ("hp", "ac") and (printed := _under_a_label(block[key])):
            cells[meaning] = printed
        elif meaning == "ac":
            cells[meaning] = _printed_armor(block[key])
        elif meaning == "saves":
            cells[meaning] = _saves(block[key])
        elif meaning not in _NOT_OURS:
            cells[meaning] = text_of(block[key])
    if isinstance(proficiencies := block.get("proficiencies"), list) and "saves" not in cells:
        cells["saves"] = _saves([each for each in proficiencies if "Saving" in _save_name(each)])
    if about := text_at(block, "legendary_desc", "legendary_description"):
        has_some = any(feature.section == "legendary" for feature in features)
        features = [Feature("legendary", "", about), *features] if has_some else features
    name = plain_name(cells.pop("name", ""))
    return Record(name, cells, features), keys


def _has_objects(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value[:_MOST_ITEMS])


def plain_name(text: str) -> str:
    return plain_words(text) if "[[" in text or _PLUGINS_LINK in text else text


def _with_groups_opened(block: JsonObject) -> JsonObject:
    for key in _GROUPS:
        group = block.get(key)
        if isinstance(group, dict):
            block = group | block
        elif isinstance(group, list) and len(group) == len(SCORE_NAMES) and _are_figures(group):
            block = dict(zip(SCORE_NAMES, group, strict=True)) | block
    return block


def _are_figures(values: list[Any]) -> bool:
    return all(
        isinstance(value, int | str) and str(value)[-1:] in "0123456789)" for value in values
    )


def _under_a_label(value: object) -> str:
    """Some of Fantasy Statblocks' layouts keep a figure as they keep a trait."""
    match value:
        case [{"name": "HP" | "AC", "desc": str(text)}, *_]:
            return plain_words(text[:200]).partition(";")[0]
    return ""


def _printed_armor(value: object) -> str:
    """The SRD API lists the bare hide, then the armour over it, and then what is only sometimes."""
    if not isinstance(value, list) or not value:
        return text_of(value)
    worn = [each for each in value if isinstance(each, dict) and each.get("type") == "armor"]
    return text_of(worn[0] if worn else value[0])


def _save_name(save: object) -> str:
    return text_at(save, "Name", "name", "proficiency") if isinstance(save, dict) else ""


def _saves(value: object) -> str:
    """`{"dex": 5}`, or a list of such, of text, or of names with a value."""
    if not isinstance(value, dict | list):
        return text_of(value)
    parts = []
    for save in value[:_MOST_ITEMS] if isinstance(value, list) else [value]:
        if name := _save_name(save):
            parts.append(f"{name} {text_at(save, 'Modifier', 'modifier', 'value', 'desc')}")
        elif isinstance(save, dict):
            pairs = islice(save.items(), _MOST_ITEMS)
            parts += [f"{kind} {text_of(bonus)}" for kind, bonus in pairs if text_of(bonus)]
        else:
            parts.append(text_of(save))
    return ", ".join(filter(None, parts))


def features_in(value: object, section: Section) -> Iterator[Feature]:
    """A list of named ones, or one text that holds them all."""
    if isinstance(value, dict):
        value = [
            {"name": name, "desc": text} for name, text in islice(value.items(), MOST_FEATURES)
        ]
    for item in value[:MOST_FEATURES] if isinstance(value, list) else [value]:
        if isinstance(item, dict):
            yield from _features_of(item, section)
        elif isinstance(item, list) and len(item) == 2:
            yield from _features_of({"name": item[0], "desc": item[1]}, section)
        elif isinstance(item, str) and item.strip():
            yield from parts_of(plain_lines(item[:LONGEST_PROSE]), section)[1]


def _features_of(item: JsonObject, section: Section) -> Iterator[Feature]:
    text = text_at(item, "desc", "Content", "description", "text", "Description")[:LONGEST_PROSE]
    if len(item) > 2 and not any(words in text for words in (" to hit", "Attack", "DC")):
        text = _attack_in_words(item) or text
    name = plain_words(text_at(item, "name", "Name", "title")[:200]) + _limit_of(item)
    section = _ACTION_TYPES.get(text_at(item, "action_type"), section)
    if section == "legendary" and (cost := text_at(item, "legendary_action_cost")) > "1":
        name += f" (Costs {cost})"
    if "one of the following" in text[:200]:
        opening, *choices = parts_of(plain_lines(_A_CHOICE.sub("\n", text)), section)[1]
        yield Feature(section, name, opening.text)
        yield from choices
    else:
        yield Feature(section, name, plain_words(text))


def _attack_in_words(item: JsonObject) -> str:
    """For an attack that a file gives only as figures."""
    figures = {spelling_of(key): value for key, value in islice(item.items(), _MOST_ITEMS)}
    bonus = text_at(figures, "attackbonus", "tohit", "hitbonus", "bonus", "hit", "attack")
    dice = text_at(figures, "damagedice", "damage", "dmg", "dice")
    is_unset = bonus == "0" and "desc" in figures  # As on a trait that only adds damage.
    if is_unset or not (bonus.lstrip("+-").isdecimal() and dice[:1].isalnum()):
        return ""
    extra = text_at(figures, "damagebonus") if "+" not in dice else ""
    amount = f"{dice}+{extra}".replace("++", "+").replace("+-", "-") if extra else dice
    return f"Attack: {bonus} to hit. Hit: {amount} {text_at(figures, 'damagetype')}"


def _limit_of(item: JsonObject) -> str:
    """As a book prints it after the name."""
    usage = item.get("usage") or item.get("usage_limits") or item.get("Usage")
    if not isinstance(usage, dict):
        return f" ({text_of(usage)})" if usage else ""
    kind, number = text_at(usage, "type").lower(), text_at(usage, "min_value", "times", "param")
    if "rest" in kind:
        return " (Recharges after a rest)"
    return f" (Recharge {number})" if "recharge" in kind else f" ({number}/Day)"
