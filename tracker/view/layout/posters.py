"""A short list on a TV: each name in large letters, with three lines of figures beside it."""

from itertools import zip_longest

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature
from tracker.rules.pools.points import RESOLVE, WILL, title
from tracker.view.layout.columns import PoolColumn, hp_cell, pool_cell
from tracker.view.layout.initiative import short_name, struggling
from tracker.view.layout.letters import SMALL, large_name
from tracker.view.layout.tags import tag_lines, tags_of
from tracker.view.text import BLANK, Line, clip_line, faint, fit, joined, plain, strong

POSTER_ROWS = SMALL.rows
NARROWEST = 100
_FIGURES = 46  # The least room for them.


def poster_lines(board: Board, width: int, air: int) -> list[Line]:
    most = width - _FIGURES - 6
    names = [
        large_name(each.name, each.pc, (SMALL,), most) or ["", short_name(each.name, most), ""]
        for each in board.creatures
    ]
    name_width = max((len(rows[0]) or most) for rows in names)
    room, locked = width - name_width - 7, struggling(board)
    lines: list[Line] = []
    for creature, rows in zip(board.creatures, names, strict=True):
        is_turn = creature.id == board.turn
        role = "faint" if creature.health in ("down", "dead") else "plain"
        figures = _figures(creature, creature.id in locked, room)
        for row, beside in zip_longest(rows, figures, fillvalue=BLANK):
            edge = (">", "turn") if is_turn else plain(" ")
            name = (f"  {fit(str(row), name_width)}    ", "healthy" if is_turn else role)
            lines.append((edge, name, *clip_line(tuple(beside), room)))
        lines += [BLANK] * air
    return lines


def _figures(creature: SeenCreature, locked: bool, width: int) -> list[Line]:
    health = hp_cell(creature, min(30, width - 20), 3, 4)
    if creature.ac is not None:
        health += (faint("   AC "), plain(str(creature.ac)))
    elif not creature.known:
        health = (strong(health[0][0]),) if health[0][1] == "plain" else health
    pools = [
        ((f"{title(name)} ", name), *pool_cell(pool, PoolColumn(pips=12), used))
        for name, used in ((RESOLVE, creature.resolve_used), (WILL, 0))
        if (pool := creature.pool(name))
    ]
    lines = [health, joined(pools, plain("   "))] if pools else [health]
    return lines + tag_lines(tags_of(creature, locked), width, width, POSTER_ROWS - len(lines))
