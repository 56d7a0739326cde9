"""A menu, in columns. Entries keep their place whether or not they are allowed."""

from typing import NamedTuple

from rich.cells import cell_len

from tracker.view.text import Line, clip, fit, rule, wrap

NARROWEST_COLUMN, WIDEST_COLUMN = 26, 52
LEAST_ABOVE = 3  # Rows of the board, unless labels would be cut to leave them.


class MenuItem(NamedTuple):
    key: str
    label: str
    detail: str = ""
    enabled: bool = True
    short: str = ""  # The label where the terminal is narrow.


class MenuView(NamedTuple):
    title: Line
    items: tuple[MenuItem, ...]
    notes: tuple[Line, ...] = ()


def menu_lines(menu: MenuView, width: int, height: int) -> list[Line]:
    count = len(menu.items)
    columns = 1
    if count > 5:
        to_leave_room, to_fit = (-(-count // max(1, height - 1 - n)) for n in (LEAST_ABOVE, 0))
        columns = max(2, to_fit, min(to_leave_room, width // NARROWEST_COLUMN))
    rows = -(-count // columns)
    each = width if columns == 1 else min(WIDEST_COLUMN, width // columns)
    lines: list[Line] = [()] * rows
    for first in range(0, count, rows or 1):
        for row, cell in enumerate(_column(menu.items[first : first + rows], each)):
            lines[row] += cell
    notes = [line for note in menu.notes for line in wrap(note, width)]
    notes = notes[: max(0, height - LEAST_ABOVE - 1 - rows)]
    return [rule(menu.title, width), *map(_trimmed, lines), *notes][:height]


def _trimmed(line: Line) -> Line:
    *spans, (text, role) = line
    return (*spans, (text.rstrip(), role))


def _column(items: tuple[MenuItem, ...], width: int) -> list[Line]:
    labels = [item.label for item in items]
    details = max(cell_len(item.detail) for item in items)
    key_width = max(len(item.key) for item in items)
    room = width - key_width - 2
    if max(map(cell_len, labels)) + 1 + details > room:
        labels = [item.short or item.label for item in items]
    label_width = min(max(map(cell_len, labels)), max(room - 1 - details, room * 2 // 5))
    label_width += min(2, max(1, room - label_width - details))
    return [
        (
            (f" {item.key:>{key_width}} ", "key" if item.enabled else "faint"),
            (fit(clip(label, label_width - 1), label_width), "plain" if item.enabled else "faint"),
            (fit(item.detail, room - label_width), "plain" if item.enabled else "faint"),
        )
        for item, label in zip(items, labels, strict=True)
    ]
