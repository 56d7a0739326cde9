"""Party sheets in CSV or TSV."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from tracker.importers.cells import YES, read_current_hp, read_field, read_name, reading, tidy
from tracker.importers.haul import MOST_ENTRIES, Haul
from tracker.importers.headers import SIDES, Columns, columns_of, likeness_to_a_header
from tracker.rules.core import limits
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.problems import Mistake, not_one_of, quoted
from tracker.rules.core.state import OwnPool, Template
from tracker.rules.core.values import Fields
from tracker.rules.pools.points import REFILLS

MOST_TITLE_ROWS = 30
MOST_ROWS = 1_048_576  # A spreadsheet's own limit, since it may save its empty rows.
MOST_COLUMNS = 16_384

_SUMS = ("total", "totals", "sum", "average", "party total")

Row = tuple[int, list[str]]  # Numbered as a spreadsheet shows it.


def read_sheet(text: str, haul: Haul, monsters: bool) -> None:
    delimiter, header_number = _find_header(text)
    rows = (row for row in _rows(text, delimiter) if row[0] >= header_number)
    (_, header), *below = islice(rows, MOST_ENTRIES + 2)
    haul.expect(len(below))
    columns = columns_of(header, [cells for _, cells in below])
    default_side = "monster" if monsters or columns.names_monsters else "pc"
    for number, cells in below:
        if any(cell.strip() for cell in cells[len(header) :]):
            raise Mistake(f"Row {number} has more cells than the header. Quote a name with commas.")
        cells += [""] * (len(header) - len(cells))
        if why := _why_no_creature(cells, header, columns):
            haul.remark(f"passed over row {number}, {why}")
        else:
            haul.take(_sheet(number, cells, header, columns, default_side), f"row {number}")
    unused = [title.strip() for index, title in enumerate(header) if index not in columns.used]
    if default_side == "pc" and not columns.ticks and "side" not in columns.meanings:
        haul.note("its rows are taken as PCs; --monsters would keep them secret, in the library")
    if any(unused):
        haul.note(f"columns not used: {', '.join(map(quoted, filter(None, unused)))}")


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Those that are not empty."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if number > MOST_ROWS or len(cells) > MOST_COLUMNS:
                raise Mistake(f"A sheet has at most {MOST_ROWS:,} rows of {MOST_COLUMNS:,} cells.")
            if "".join(cells).strip():
                yield number, cells
    except csv.Error as error:
        raise Mistake(f"Row {number + 1} is not CSV ({error}). Is a quote left open?") from error


def _find_header(text: str) -> tuple[str, int]:
    """The delimiter and the row that give the most known headings."""
    best, found = 0, None
    for delimiter in ",;\t":
        with suppress(Mistake):
            for number, cells in islice(_rows(text[:200_000], delimiter), MOST_TITLE_ROWS + 1):
                if (likeness := likeness_to_a_header(cells)) > best:
                    best, found = likeness, (delimiter, number)
    if found is None:
        raise Mistake("It is neither JSON nor a sheet with a column headed Name or Character.")
    return found


def _why_no_creature(cells: list[str], header: list[str], columns: Columns) -> str:
    name = cells[columns.meanings["name"]].strip()
    has_side = "side" in columns.meanings and cells[columns.meanings["side"]].strip()
    if cells == header:
        return "which repeats the header"
    if "".join(cells).strip() == name and len(name) > 2 and set(name) <= set("-=_*`"):
        return "which is a divider"
    if name.lower().rstrip(":") in _SUMS and not has_side:
        return "which is a sum"
    # An unused row of a template still has its tick boxes and formulas.
    if not name and all(tidy(cells[index]) in ("", "0", "false") for index in columns.used):
        return "which has no name"
    return ""


def _sheet(
    number: int, cells: list[str], header: list[str], columns: Columns, side: str
) -> Template:
    def place(index: int) -> str:
        return f"row {number}, column {quoted(header[index].strip())}"

    if "pc" in columns.ticks:
        side = "monster"
    side = next((its for its, index in columns.ticks.items() if tidy(cells[index]) in YES), side)
    fields: Fields = {}
    name, current_hp, pools = "", None, []
    for meaning, index in columns.meanings.items():
        cell = cells[index]
        with reading(place(index)):
            if meaning == "name":
                name = read_name(cell)
            elif meaning == "hp" and "/" in tidy(cell):
                now, _, most = cell.partition("/")
                current_hp, fields["hp"] = read_current_hp(now), read_field("hp", most)
            elif meaning in FIELDS:
                fields[meaning] = read_field(meaning, cell) if tidy(cell) else None
            elif meaning == "current" and tidy(cell):
                current_hp = read_current_hp(cell)
            elif tidy(cell):
                side = _side(cell)
    for pool, index in columns.pools.items():
        with reading(place(index)):
            pools += _own_pool(pool, tidy(cells[index]))
    fields = {field: value for field, value in fields.items() if value is not None}
    fields |= {side: True} if side in FIELDS else {}
    return Template(name, fields, pools=tuple(pools), current_hp=current_hp)


def _side(cell: str) -> str:
    if tidy(cell) not in SIDES:
        raise not_one_of(cell, "a side", SIDES.values())
    return SIDES[tidy(cell)]


def _own_pool(name: str, cell: str) -> list[OwnPool]:
    size, _, refill = cell.partition(" ")
    if refill and refill not in REFILLS:
        raise not_one_of(refill, "a refill", REFILLS)
    points = limits.checked_number(size or "0", "A pool's size", 0, limits.POINTS)
    return [OwnPool(name, points, refill or "never")] if points else []
