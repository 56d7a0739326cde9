"""JSON files: a stat block, a list or page of them, or an Improved Initiative export."""

from collections import Counter
from typing import Any

import msgspec
from msgspec.structs import replace

from tracker.importers.cells import read_current_hp, reading
from tracker.importers.haul import Haul
from tracker.importers.stat_blocks import Block, is_stat_block, read_stat_block, text_at
from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake
from tracker.rules.core.state import Encounter, Template
from tracker.rules.core.values import name_key

# Characters come first, since an export may hold an older copy of one among its creatures.
_EXPORT_LISTS = ("PersistentCharacters", "PlayerCharacters", "Creatures", "SavedEncounters")


def read_json(text: str, haul: Haul) -> None:
    document = _decoded(text)
    if isinstance(document, dict) and isinstance(document.get("results"), list):
        if document.get("next") or document.get("previous"):
            haul.note("this is one page of several, and the others are not fetched")
        document = document["results"]
    if isinstance(document, list):
        entries = document
    else:
        entries = [document] if _is_entry(document) else _entries_of_export(document, haul)

    haul.expect(len(entries))
    for number, entry in enumerate(entries, start=1):
        place = f"entry {number}"
        with reading(place):
            found = _read_entry(_decoded(entry) if _is_json_in_a_string(entry) else entry, haul)
        if found is None:
            haul.remark(f"passed over {place}, which has no named stat block to bring in")
        elif isinstance(found, Template) and found.fields.get("pc") and _is_taken(found, haul):
            haul.remark(
                f"passed over {place}, a PC who is listed already", found.name, secret=False
            )
        else:
            haul.take(found, place)


def _decoded(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except RecursionError as error:
        raise Mistake("Its JSON is nested too deeply.") from error
    except (ValueError, OverflowError) as error:
        raise Mistake(f"Its JSON is broken: {error}.") from error


def _is_json_in_a_string(entry: object) -> bool:
    return isinstance(entry, str) and entry.lstrip().startswith("{")


def _is_entry(document: Block) -> bool:
    return is_stat_block(document) or "StatBlock" in document or "Combatants" in document


def _is_taken(pc: Template, haul: Haul) -> bool:
    return name_key(pc.name) in haul.party


def _entries_of_export(export: Block, haul: Haul) -> list[Any]:
    """Its indexes can be incomplete, so only the entries count."""
    lists: dict[str, list[Any]] = {name: [] for name in _EXPORT_LISTS}
    others = 0
    for key, value in export.items():
        name, _, its_id = key.removeprefix("ImprovedInitiative.").partition(".")
        if name in lists and its_id:
            lists[name].append(value)
        elif name not in lists:
            others += 1
    if others:
        haul.note(f"passed over {others:,} of its keys, such as settings and spells")
    return [entry for entries in lists.values() for entry in entries]


def _read_entry(entry: Any, haul: Haul) -> Template | Encounter | None:
    if is_stat_block(entry):
        return read_stat_block(entry)
    if not isinstance(entry, dict):
        return None
    if isinstance(entry.get("Combatants"), list):
        haul.expect(len(entry["Combatants"]))
        return _encounter(entry)
    character = _inner_block(entry, "Name", Player="player")
    return character and replace(character, current_hp=read_current_hp(text_at(entry, "CurrentHP")))


def _inner_block(holder: Any, name_field: str, **defaults: str) -> Template | None:
    block = holder.get("StatBlock") if isinstance(holder, dict) else None
    if not isinstance(block, dict):
        return None
    name = text_at(holder, name_field) or text_at(block, "Name")
    return read_stat_block(defaults | block | {"Name": name})


def _encounter(saved: Block) -> Encounter | None:
    sheets: dict[str, Template] = {}
    copies = Counter[str]()
    for combatant in saved["Combatants"]:
        sheet = _inner_block(combatant, "Alias")
        if sheet and not sheet.fields.get("pc"):
            if combatant.get("Hidden") not in (None, False, "", "false"):
                sheet = replace(sheet, fields=sheet.fields | {"hidden": True})
            sheets[repr(sheet)] = sheet
            copies[repr(sheet)] += 1
    if copies.total() > limits.CREATURES:
        raise Mistake(f"An encounter holds at most {limits.CREATURES:,} creatures.")
    if not sheets:
        return None
    name = limits.checked_name(text_at(saved, "Name") or "Encounter")
    return Encounter(name, tuple(replace(sheets[key], count=n) for key, n in copies.items()))
