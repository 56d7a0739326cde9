"""A block's lists of resistances and saves, to the fields that hold them."""

import re
from functools import lru_cache

from tracker.rules.core.kinds import (
    ALL,
    CONDITIONS,
    DAMAGE_TYPES,
    NONMAGICAL,
    WEAPON_TYPES,
    condition_of,
)

_KNOWN = {*DAMAGE_TYPES, *CONDITIONS, NONMAGICAL, ALL}
_WEAPON = "(?:bludgeoning|piercing|slashing)"
_NOT_MAGIC = re.compile(
    rf"((?:{_WEAPON}(?:,? (?:and|or) |, ?|/| )){{1,3}})(?:damage )?(?:from|that is|by|\()"
    r"[^;]{0,12}?(?:non-? ?magic|weapons that aren't magic)([^;]*)"
    rf"|non-? ?magical(?!\d)((?:,? (?:and )?{_WEAPON}){{1,3}})?([^;,]*)"
)
_WEAPONS_SOMETIMES = re.compile(
    rf"(?:{_WEAPON}(?:,? and |, | )){{2,3}}(?:damage )?(?:while|when|if|from|in) [^;]*"
)
_METAL = re.compile("silver|adamantine|cold iron")
_PARTS = re.compile(r"[;,](?![^()]{0,80}\))| and (?![^()]{0,80}\))")
_ONE = re.compile(r"(?:(\d{1,3}) )?([a-z]+)(?: damage)?(?: ?(\d{1,3}))?")
_OWN_TYPE = re.compile(r'"[^",/]+"\d{0,3}')
_LABELS = {"resist": "Resists", "immune": "Immune to", "weak": "Weak to"}


@lru_cache(maxsize=1024)  # A bestiary has the same few lists again and again.
def read_defences(field: str, text: str) -> tuple[str, tuple[str, ...]]:
    """The field's value, and a trait for each part that holds only sometimes."""
    found, traits = list[str](), list[str]()

    def not_magic(match: re.Match[str]) -> str:
        listed, rest = match[1] or match[3] or "", match[2] or match[4] or ""
        types = [each for each in WEAPON_TYPES if each in listed or not listed]
        if re.search(r"\((?:from|with|while)|while", rest):
            traits.append(f"{_LABELS[field]} nonmagical (sometimes)")
            return ""
        found.extend([NONMAGICAL] if len(types) == len(WEAPON_TYPES) else types)
        if len(types) < len(WEAPON_TYPES):
            traits.append("Hurt by magic weapons")
        traits.extend(f"Hurt by {metal}" for metal in _METAL.findall(rest))
        return ""

    rest = _NOT_MAGIC.sub(not_magic, text.lower()[:1_000])
    for part in _PARTS.split(_WEAPONS_SOMETIMES.sub("weapons (sometimes)", rest)):
        part = part.strip(" .-\u2014").removeprefix("and ").removeprefix("or ")
        one = _ONE.fullmatch(part)
        name = condition_of(one[2]) if one else ""
        if one and name in _KNOWN and (field == "immune" or name not in CONDITIONS):
            found.append(f"{name}{int(one[1] or one[3] or 0) or ''}")
        elif _OWN_TYPE.fullmatch(part):
            found.append(part)
        elif part not in ("", "none", "n/a"):
            named = [word for word in re.findall(r"[a-z]+", part) if word in _KNOWN]
            what = f"{' or '.join(named[:3])} (sometimes)" if named else _in_short(part)
            traits.append(f"{_LABELS[field]} {what}")
    return ",".join(dict.fromkeys(found)), tuple(traits)


def _in_short(part: str) -> str:
    """`damage from spells` is `spells`."""
    return " ".join(part.rpartition("from ")[2].split()[:3])
