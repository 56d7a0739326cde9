"""A short list on a TV: each name in large letters, with three lines of figures beside it."""

from rich.cells import cell_len

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature
from tracker.rules.pools.points import RESOLVE, WILL, title
from tracker.view.layout.columns import PoolColumn, hp_cell, init_text, pool_cell
from tracker.view.layout.initiative import Pointer, short_name, struggling
from tracker.view.layout.letters import SMALL, large_name
from tracker.view.layout.tags import STRUGGLING, tag_lines, tags_of
from tracker.view.text import (
    BLANK,
    Line,
    Span,
    clip_line,
    faint,
    fit,
    joined,
    padded,
    plain,
    rule,
    strong,
)

POSTER_ROWS = SMALL.rows
NARROWEST = 100
_INKS = {"turn": "healthy", "cursor": "plain"}
_LABEL = 16
_FIGURES = 50  # The least room for them.


def poster_lines(board: Board, pointer: Pointer, width: int, air: int) -> list[Line]:
    most = width - _FIGURES - 5
    names = [large_name(each.name, each.pc, (SMALL,), most) or [""] for each in board.creatures]
    name_width = max(len(rows[0]) for rows in names)
    room, locked = width - name_width - 5, struggling(board)
    label_width = min(_LABEL, max(cell_len(each.name) for each in board.creatures))
    lines = [rule((strong("Order" if board.round else "Who is here"),), width)]
    for number, (creature, rows) in enumerate(zip(board.creatures, names, strict=True), start=1):
        role = pointer.role_of(creature, board.turn)
        name = fit(short_name(creature.name, label_width), label_width)
        label = (f" {number}{pointer.mark_of(creature)}{name} ", role)
        figures = _figures(creature, creature.id in locked, label, room)
        edge = (">", role) if role == "turn" else (" ", role)
        for y in range(POSTER_ROWS):
            letters = fit(rows[y] if rows[0] else "", name_width)
            large = (f"  {letters}  ", _INKS.get(role, role))
            lines.append((edge, large, *clip_line(figures[y], room)))
        lines += [BLANK] * air
    return lines


def _figures(creature: SeenCreature, locked: bool, label: Span, width: int) -> list[Line]:
    bar = max(5, min(30, width - cell_len(label[0]) - 17))
    health = (label, plain(" "), *hp_cell(creature, bar, 3, 4))
    if creature.ac is not None:
        health += (faint("  AC "), plain(str(creature.ac)))
    pools = [
        ((f"{title(name)} ", name), *pool_cell(pool, PoolColumn(pips=12), used))
        for name, used in ((RESOLVE, creature.resolve_used), (WILL, 0))
        if (pool := creature.pool(name))
    ]
    count: Line = () if creature.init is None else (faint(f"Ini {init_text(creature)}"),)
    below = list(filter(None, [joined([count, *pools], plain("   "))]))
    tags = [*tags_of(creature), STRUGGLING] if locked else tags_of(creature)
    below += tag_lines(tags, width - 3, width - 3, 1)
    return padded([health, *((plain("   "), *line) for line in below)], POSTER_ROWS)
