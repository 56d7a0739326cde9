"""What an import has found so far, and what it has to say about the files."""

from collections import Counter
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake
from tracker.rules.core.state import Encounter, Template
from tracker.rules.core.values import name_key
from tracker.rules.library.moves import Import

MOST_ENTRIES = 50_000

_Entry = TypeVar("_Entry", Template, Encounter)


class Remark(NamedTuple):
    text: str
    name: str = ""  # Kept apart, since a monster's name is a secret.
    secret: bool = True


class Haul:
    def __init__(self) -> None:
        self.party: dict[str, Template] = {}
        self.monsters: dict[str, Template] = {}
        self.encounters: dict[str, Encounter] = {}
        self.notes: list[str] = []  # On a whole file.
        self.remarks: list[Remark] = []  # On one entry.
        self.found = 0
        self.file = ""
        self._expected = 0
        self._namesakes = Counter[str]()

    def expect(self, entries: int) -> None:
        self._expected += entries
        if self._expected > MOST_ENTRIES:
            raise Mistake(f"An import takes at most {MOST_ENTRIES:,} entries.")

    def note(self, text: str) -> None:
        self.notes.append(f"{self.file}: {text}.")

    def remark(self, text: str, name: str = "", secret: bool = True) -> None:
        self.remarks.append(Remark(f"{self.file}: {text}", name, secret))

    def take(self, entry: Template | Encounter, place: str) -> None:
        self.found += 1
        if isinstance(entry, Encounter):
            self._put(self.encounters, entry, place, secret=True)
        elif entry.fields.get("pc") or entry.fields.get("ally"):
            self._put(self.party, entry, place, secret=bool(entry.fields.get("hidden")))
        else:
            self._put(self.monsters, replace(entry, current_hp=None), place, secret=True)

    def _put(self, table: dict[str, _Entry], entry: _Entry, place: str, secret: bool) -> None:
        name = entry.name
        key = name_key(name)
        if key in table:
            if replace(table[key], name=name) == entry:
                self.remark(f"passed over {place}, which repeats an earlier entry", name, secret)
                return
            while name_key(name) in table:
                self._namesakes[key] += 1
                number = f" {self._namesakes[key] + 1}"
                name = entry.name[: limits.NAME_LENGTH - len(number)].rstrip() + number
            self.remark(f"numbered {place}, as an earlier entry has its name", name, secret)
        table[name_key(name)] = replace(entry, name=name)

    def as_move(self) -> Import:
        return Import(
            tuple(self.party.values()),
            tuple(self.monsters.values()),
            tuple(self.encounters.values()),
        )
