"""The library and the bundled book: searched, listed, and one block shown."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from tracker import bestiary
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.ratings import cr_value, read_cr
from tracker.rules.core.state import Encounter, Library, Template
from tracker.rules.core.values import name_key
from tracker.rules.systems import SYSTEMS
from tracker.view.text import BLANK, Line, counted, faint, fit, plain, strong
from tracker.view.wording.blocks import block_rows

_NAME_WIDTH = 26
_RANGE = re.compile(r"([^-+]*)(?:(-)(.*)|(\+))?")


class Search(NamedTuple):
    words: str = ""
    ratings: tuple[float, float] | None = None

    def fits(self, name: str, kind: str = "", cr: str = "") -> bool:
        if self.ratings and not (cr and self.ratings[0] <= cr_value(cr) <= self.ratings[1]):
            return False
        text = name_key(f"{name} {kind}")
        return all(word in text for word in name_key(self.words).split())


class Found(NamedTuple):
    template: Template
    book: str = ""  # Empty for the campaign's own.


def read_ratings(text: str) -> tuple[float, float]:
    """`2`, `1/4-3`, `10+`"""
    parts = _RANGE.fullmatch(text.replace("\u2013", "-").replace(" ", ""))
    if parts is None or not (parts[1] or parts[3]):
        raise Mistake(f"A range of CRs is written 2, 1/4-3 or 10+, not {quoted(text)}.")
    least = cr_value(read_cr(parts[1] or "0"))
    most = cr_value(read_cr(parts[3])) if parts[3] else math.inf if parts[2] or parts[4] else least
    if least > most:
        raise Mistake(f"Give the lower CR first, not {quoted(text)}.")
    return least, most


def _fitting(templates: Iterable[Template], search: Search) -> list[Template]:
    return [t for t in templates if search.fits(t.name, t.block.stats.type, t.block.text("cr"))]


def search_library(library: Library, edition: str, search: Search) -> list[Found]:
    """A name given in full comes first, and then the campaign's own."""
    own = (library.monsters[key] for key in sorted(library.monsters))
    bundled = (t for t in bestiary.monsters(edition) if name_key(t.name) not in library.monsters)
    found = [Found(template) for template in _fitting(own, search)]
    found += [Found(template, f"SRD {edition}") for template in _fitting(bundled, search)]
    wanted = name_key(search.words)
    return sorted(found, key=lambda each: name_key(each.template.name) != wanted)


def _fields_text(template: Template) -> str:
    return " ".join(
        name if on is True else f"{name}={on}"
        for name, on in sorted(template.fields.items())
        if on is not False and (name not in ("wis", "cha") or not template.block.stats.type)
    )


def entry_row(found: Found) -> Line:
    template, stats = found.template, found.template.block.stats
    name = fit(template.name, _NAME_WIDTH) if len(template.name) < _NAME_WIDTH else template.name
    ratings = [f"{key.upper()} {stats.fields[key]}" for key in ("cr", "hd") if key in stats.fields]
    details = filter(None, (*ratings, stats.type, _fields_text(template), found.book))
    return (plain(name), faint("  " + "  ".join(details)))


def block_lines(template: Template) -> list[Line]:
    rows = block_rows(template.block, template.fields)
    return [(strong(template.name),), *((faint(f"{label}: "), plain(text)) for label, text in rows)]


def encounters_in(library: Library, search: Search) -> list[Encounter]:
    return [each for _, each in sorted(library.encounters.items()) if search.fits(each.name)]


def encounter_lines(encounter: Encounter) -> list[Line]:
    members = (
        (plain(f"  {t.how_many} {t.name}"), faint(f"  {_fields_text(t)}"))
        for t in encounter.templates
    )
    return [(faint("Encounter "), strong(encounter.name)), *members]


def nothing_found(edition: str, search: Search) -> Line:
    if search == Search():
        return (plain("The library is empty. Fill it with define, prepare or import."),)
    for system in SYSTEMS.values():
        fits = _fitting(bestiary.monsters(system.bestiary), search)
        if fits and system.bestiary != edition:
            where = f"The book of {system.name} has {counted(len(fits), 'monster')}"
            return (plain(f"Nothing fits. {where}: set system {system.name}"),)
    return (plain("Nothing fits."),)


def library_rows(library: Library, edition: str, search: Search) -> list[Line]:
    found = search_library(library, edition, search)
    rows = [line for each in encounters_in(library, search) for line in encounter_lines(each)]
    rows += map(entry_row, found)
    is_named = found and name_key(found[0].template.name) == name_key(search.words)
    if is_named or (len(found) == 1 and search != Search()):
        rows += [BLANK, *block_lines(found[0].template)]
    return rows or [nothing_found(edition, search)]
