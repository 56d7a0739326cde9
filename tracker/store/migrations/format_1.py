"""Format 1, of release 1.0, to format 2. It works on plain JSON, and names no type of today."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

Json = dict[str, Any]

# Format 1 left out a setting that had its default, and had no systems.
SETTINGS = {
    "system": "d20",
    "rules": "both",
    "dice": "foes",
    "dying": "negative",
    "healing": "none",
    "armor": "ascending",
    "initiative": "d20",
    "ties": "modifier",
    "will": "cha",
    "short_rest": "on",
    "naturals": "off",
    "defense": "free",
    "mental": "sixth",
    "mental_base": 10,
}
RENAMED_CLASSES = {"Damage": "DealDamage", "Shelved": "Imported"}


def upgrade(tables: Json) -> Json:
    """The tables of any one file. The documents are changed in place."""
    for name, documents in tables.items():
        for document in documents.values():
            TABLES[name](document)
    return tables


def _head(head: Json) -> None:
    head.pop("recent_bytes", None)
    game = head.setdefault("game", {})
    game["settings"] = SETTINGS | game.get("settings", {})
    _game(game)


def _game(game: Json) -> None:
    """Or a patch of one, in which a creature may be null."""
    for creature in game.get("creatures", {}).values():
        for effect in (creature or {}).get("effects", ()):
            if "armor" in effect:
                effect["modifiers"] = {"ac": effect.pop("armor")}


def _older(older: Json) -> None:
    name = older.pop("file")
    older["files"] = [name] if name else []


def _library(library: Json) -> None:
    """Or a patch of one, in which an encounter may be null."""
    for encounter in library.get("encounters", {}).values():
        _rename(encounter or {}, "sheets", "templates")


def _entry(entry: Json) -> None:
    entry["rules"] = 1
    _rename(entry, "told", "summary")
    _rename(entry, "retold", "revised")
    for summary in (entry["summary"], *entry.get("revised", {}).values()):
        for event in summary.get("events", ()):
            event["is"] = _tag(event["is"])
    for patch in (entry["back"], entry["forward"]):
        if "game" in patch:
            _game(patch["game"])
        if "library" in patch:
            _library(patch["library"])
    if move := entry.get("move"):
        move["do"] = tag = _tag(move["do"])
        if tag in MOVES:
            MOVES[tag](move)


@cache
def _tag(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", RENAMED_CLASSES.get(class_name, class_name)).lower()


def _rename(document: Json, old: str, new: str) -> None:
    if old in document:
        document[new] = document.pop(old)


def _with_templates(move: Json) -> None:
    _rename(move, "sheet", "template")
    for holder in (move, *move.get("encounters", ())):
        _rename(holder, "sheets", "templates")


def _deal_damage(move: Json) -> None:
    move["damage"] = [{"amount": move.pop("amount")}]


def _put_effect(move: Json) -> None:
    terms = {name: move.pop(name) for name in list(move) if name not in ("do", "who")}
    rounds = terms.pop("rounds", 0)
    if terms.get("until") == "rounds":
        terms["lasting"] = {"amount": rounds}
    move["terms"] = terms


TABLES: dict[str, Callable[[Json], None]] = {
    "campaign": _head,
    "history": _entry,
    "older": _older,
    "library": _library,
}
MOVES: dict[str, Callable[[Json], None]] = {
    "add": _with_templates,
    "define": _with_templates,
    "prepare": _with_templates,
    "import": _with_templates,
    "deal-damage": _deal_damage,
    "put-effect": _put_effect,
}
