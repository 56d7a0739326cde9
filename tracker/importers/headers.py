"""Finding a party sheet's header row, and what each column means."""

import re
from typing import NamedTuple

from tracker.importers.cells import NO, YES, read_name, tidy
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.house.uses import checked_pool_name

POOL_PREFIX = "Pool:"
SIDES = {
    **dict.fromkeys(("pc", "player", "player character", "character", "hero", "party"), "pc"),
    **dict.fromkeys(("ally", "hireling", "henchman", "retainer", "companion"), "ally"),
    **dict.fromkeys(("monster", "foe", "enemy", "npc", "creature"), "monster"),
}

# Each meaning's spellings, with only their letters kept. Where several are there, the first wins.
_SPELLINGS = {
    "name": "charactername character charname pcname monstername name pc monster creature hero",
    "level": "level lvl lv lev characterlevel",
    "hp": "maxhp hpmax maxhitpoints maximumhp hitpointmaximum maximumhitpoints hitpointsmax"
    " totalhp hp hitpoints hitpts hits health",
    "current": "currenthp hpcurrent curhp currenthitpoints hitpointscurrent hp hitpoints",
    "ac": "ac armorclass armourclass",
    "mod": "initmod initiativemodifier initiativemod initmodifier initiativebonus initbonus"
    " init initiative ini mod",
    "wil": "wil willpower wilscore willpowerscore",
    "wis": "wis wisdom wisscore wisdomscore",
    "cha": "cha charisma chr chascore charismascore",
    "resolve": "resolve resolvepool resolvepoints maxresolve resolvemax resolvesize",
    "will": "will willpool willpoints maxwill willmax willsize",
    "side": "side",
    **{flag: flag for flag in ("hidden", "elite", "nimble", "dead")},
}
_KNOWN = {spelling for spellings in _SPELLINGS.values() for spelling in spellings.split()}
_NAMES = _SPELLINGS["name"].split()
_NOT_LETTERS = re.compile(r"[\W_]+")
_IN_BRACKETS = re.compile(r"\(.*?\)")


class Columns(NamedTuple):
    meanings: dict[str, int]
    ticks: dict[str, int]  # Columns of yes and no, by the side that a yes means.
    pools: dict[str, int]
    names_monsters: bool

    @property
    def used(self) -> set[int]:
        return {*self.meanings.values(), *self.ticks.values(), *self.pools.values()}


def _spelling(title: str) -> str:
    whole = _NOT_LETTERS.sub("", title.lower())
    if whole in _KNOWN or re.search(r"\b(mod|bonus|save|temp|player)", title.lower()):
        return whole  # `WIS (mod)` is not a score.
    return _NOT_LETTERS.sub("", _IN_BRACKETS.sub("", title.lower()))


def likeness_to_a_header(row: list[str]) -> int:
    spellings = {_spelling(title[:80]) for title in row}
    return len(spellings & _KNOWN) if spellings.intersection(_NAMES) else 0


def columns_of(header: list[str], rows: list[list[str]]) -> Columns:
    def values(index: int) -> set[str]:
        return {tidy(row[index]) for row in rows if index < len(row) and row != header}

    free: dict[str, int] = {}
    ticks, pools = {}, {}
    for index, title in enumerate(header):
        spelling = _spelling(title[:80])
        side = spelling.removeprefix("is")
        if title.strip().lower().startswith(POOL_PREFIX.lower()):
            pools[checked_pool_name(read_name(title.strip()[len(POOL_PREFIX) :]))] = index
        elif side in ("pc", "ally", "monster", "npc") and values(index) <= {*YES, *NO}:
            ticks[SIDES[side]] = index
        elif spelling in ("type", "kind", "role") and values(index) & SIDES.keys():
            free.setdefault("side", index)
        elif spelling in _KNOWN and free.setdefault(spelling, index) != index:
            raise Mistake(f"Two columns are headed {quoted(title.strip())}. Rename one.")

    meanings = {}
    for meaning, spellings in _SPELLINGS.items():
        if found := next((each for each in spellings.split() if each in free), None):
            meanings[meaning] = free.pop(found)
    if "name" not in meanings:
        raise Mistake("No column holds names. Head one with: Name")
    return Columns(meanings, ticks, pools, "monster" in _spelling(header[meanings["name"]]))
