"""A short list on a TV: each name in large letters, with three lines of figures beside it."""

from rich.cells import cell_len

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature
from tracker.rules.pools.points import RESOLVE, WILL, title
from tracker.view.layout.columns import PoolColumn, hp_cell, pool_cell
from tracker.view.layout.initiative import short_name, struggling
from tracker.view.layout.letters import SMALL, large_name
from tracker.view.layout.tags import STRUGGLING, tag_lines, tags_of
from tracker.view.text import (
    BLANK,
    Line,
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
_LABEL = 16
_FIGURES = 46  # The least room for them.


def poster_lines(board: Board, width: int, air: int) -> list[Line]:
    most = width - _FIGURES - 6
    names = [large_name(each.name, each.pc, (SMALL,), most) or [""] for each in board.creatures]
    name_width = max(len(rows[0]) for rows in names)
    room, locked = width - name_width - 7, struggling(board)
    label_width = min(_LABEL, max(cell_len(each.name) for each in board.creatures))
    lines = [rule((strong("Order"),), width)]
    for creature, rows in zip(board.creatures, names, strict=True):
        is_turn = creature.id == board.turn
        role = "faint" if creature.health in ("down", "dead") else "plain"
        edge = (">", "turn") if is_turn else plain(" ")
        figures = _figures(creature, creature.id in locked, label_width, room)
        for y in range(POSTER_ROWS):
            letters = fit(rows[y] if rows[0] else "", name_width)
            name = (f"  {letters}    ", "healthy" if is_turn else role)
            lines.append((edge, name, *clip_line(figures[y], room)))
        lines += [BLANK] * air
    return lines


def _figures(creature: SeenCreature, locked: bool, label_width: int, width: int) -> list[Line]:
    label = strong(fit(short_name(creature.name, label_width), label_width) + "  ")
    health = (label, *hp_cell(creature, max(5, min(30, width - label_width - 20)), 3, 4))
    if creature.ac is not None:
        health += (faint("  AC "), plain(str(creature.ac)))
    pools = [
        ((f"{title(name)} ", name), *pool_cell(pool, PoolColumn(pips=12), used))
        for name, used in ((RESOLVE, creature.resolve_used), (WILL, 0))
        if (pool := creature.pool(name))
    ]
    tags = [*tags_of(creature), STRUGGLING] if locked else tags_of(creature)
    lines: list[Line] = [health, joined(pools, plain("   "))] if pools else [health]
    lines += tag_lines(tags, width, width, POSTER_ROWS - len(lines))
    return padded(lines if lines[2:] else [BLANK, *lines], POSTER_ROWS)
