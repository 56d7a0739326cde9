"""The initiative list. Empty columns give their room away, and meters shrink before names do."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from tracker.audience.board import Board
from tracker.audience.caching import cached_per_creature
from tracker.audience.creatures import SeenCreature, SeenEffect, SeenPool
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.rules.roster.names import split_number
from tracker.view.text import (
    Line,
    clip,
    clip_line,
    faint,
    fit,
    fit_line,
    joined,
    meter,
    plain,
    width_of,
)

ROOM_FOR_EFFECTS = 13
HEALTH_ROLES = {"unhurt": "healthy", "hurt": "healthy", "bloodied": "hurt", "stable": "hurt"}
_USED_WIDTH = len(" (1)")
# Tried in turn until one fits: the longest name, the HP bar, and the pips of Resolve and Will.
_SQUEEZES = ((80, 10, 12, 8), (28, 5, 10, 6), (20, 5, 8, 5), (14, 5, 8, 4), (12, 5, 5, 3),
             (12, 0, 4, 3), (10, 0, 3, 2), (8, 0, 0, 0))  # fmt: skip


class Pointer(NamedTuple):
    cursor: int | None = None
    marked: tuple[int, ...] = ()
    halved: tuple[int, ...] = ()


class Columns(NamedTuple):
    """Widths. A column that nobody has a value for is 0."""

    number: int
    init: int
    name: int
    bar: int
    hp: int
    ac: int
    resolve_pips: int
    resolve: int
    will_pips: int
    will: int
    total: int


def _hp_text(creature: SeenCreature) -> str:
    if not creature.known:
        return creature.health
    temp = f"+{creature.temp_hp}" if creature.temp_hp else ""
    if creature.max_hp is None:
        return f"took {creature.wounds}{temp}" if creature.wounds else temp
    return f"{creature.hp}/{creature.max_hp}{temp}"


@cached_per_creature
def _needs(creature: SeenCreature) -> tuple[int, ...]:
    resolve, will = creature.pool(RESOLVE), creature.pool(WILL)
    return (
        0 if creature.init is None else max(3, len(str(creature.init))),
        cell_len(creature.name),
        len(_hp_text(creature)) if creature.max_hp else 0,
        0 if creature.max_hp else len(_hp_text(creature)),
        0 if creature.ac is None else max(2, len(str(creature.ac))),
        resolve.size + 1 if resolve else 0,
        will.size + 1 if will else 0,
    )


def columns_for(creatures: tuple[SeenCreature, ...], width: int) -> Columns:
    needs = tuple(map(max, zip(*map(_needs, creatures), strict=True)))
    return _columns(max(2, len(str(len(creatures)))), needs, width)


@lru_cache(maxsize=16)
def _columns(number: int, needs: tuple[int, ...], width: int) -> Columns:
    init, name, numbers, words, ac, resolve, will = needs
    for most_name, most_bar, most_resolve, most_will in _SQUEEZES:
        bar = most_bar if numbers else 0
        resolve_pips, will_pips = min(resolve - 1, most_resolve), min(will - 1, most_will)
        columns = Columns(
            number,
            init,
            max(4, min(name, most_name)),
            bar,
            max(words, numbers and bar + bool(bar) + numbers),
            ac,
            resolve_pips,
            resolve and max(7, resolve_pips + 1 + len(str(resolve - 1)) + _USED_WIDTH),
            will_pips,
            will and max(4, will_pips + 1 + len(str(will - 1))),
            width,
        )
        spare = ROOM_FOR_EFFECTS * (2 if most_bar > 5 else 1 if most_bar else 0.7)
        if width_of(heading(columns)) - len("Effects") + spare <= width:
            break
    return columns


def _lead(columns: Columns, marker: str, number: str, mark: str, init: str, name: str) -> str:
    count = f"{init:>{columns.init}} " if columns.init else ""
    return f"{marker}{number:>{columns.number}}{mark}{count} {fit(name, columns.name)} "


@lru_cache(maxsize=16)
def heading(columns: Columns) -> Line:
    titles = ((columns.hp, "HP"), (columns.ac, "AC"), (columns.resolve, "Resolve"),
              (columns.will, "Will"))  # fmt: skip
    middle = "".join(f" {title:<{width}}" for width, title in titles if width)
    return (faint(f"{_lead(columns, ' ', '#', ' ', 'Ini', 'Name')}{middle}  Effects"),)


def short_name(name: str, width: int) -> str:
    """A copy keeps its number."""
    stem, number = split_number(name)
    if number is None or cell_len(name) <= width:
        return clip(name, width)
    return clip(stem, width - len(str(number))) + str(number)


def health_role(creature: SeenCreature) -> str:
    if creature.health in ("down", "dead"):
        return "faint"
    return HEALTH_ROLES.get(creature.health, "danger")


def hp_cell(creature: SeenCreature, bar: int) -> Line:
    role, text = health_role(creature), _hp_text(creature)
    if creature.hp is None or creature.max_hp is None:
        return ((text, {"unhurt": "faint", "hurt": "plain"}.get(creature.health, role)),)
    numbers = (text, "plain" if role == "healthy" else role)
    if not bar:
        return (numbers,)
    return (*meter(creature.hp, creature.max_hp, bar, role, stretch=True), plain(" "), numbers)


def _pool_cell(pool: SeenPool | None, pips: int, used: int = 0) -> Line:
    if pool is None:
        return ()
    drawn = fit_line(meter(pool.now, pool.size, pips, pool.name), pips + 1) if pips else ()
    return (*drawn, plain(str(pool.now)), (f" ({used})" if used else "", "resolve"))


def effect_tag(effect: SeenEffect) -> Line:
    text = effect.name + (f" {effect.rounds}" if effect.rounds else "")
    text += " (save)" * (effect.until == "save")
    return ((f"[{text}]", "secret"),) if effect.secret else ((text, "effect"),)


def own_pool_tag(pool: SeenPool) -> Line:
    return (plain(f"{pool.name} "), *meter(pool.now, pool.size, 5, "pool"), plain(f" {pool.now}"))


def _tags(creature: SeenCreature, locked: bool) -> list[Line]:
    tags: list[Line] = []
    if creature.known and creature.health in ("dying", "stable", "down", "dead"):
        tags.append(((creature.health, health_role(creature)),))
    states = ((creature.hidden, "hidden", "secret"), (creature.delaying, "delaying", "asking"),
              (locked, "locked", "will"))  # fmt: skip
    tags += [((text, role),) for applies, text, role in states if applies]
    return [*tags, *map(effect_tag, creature.effects), *map(own_pool_tag, creature.own_pools)]


def _as_many_as_fit(tags: list[Line], width: int) -> Line:
    for count in range(len(tags), 0, -1):
        more: Line = (faint(", .."),) if count < len(tags) else ()
        shown = joined(tags[:count], faint(", "))
        if width_of(shown + more) <= width or count == 1:
            return clip_line(shown, width - width_of(more)) + more
    return ()


@lru_cache(maxsize=128)
def _row(
    creature: SeenCreature, number: int, columns: Columns, look: str, mark: str, locked: bool
) -> Line:
    lead = _lead(
        columns,
        ">" if look == "turn" else " ",
        str(number),
        mark,
        "" if creature.init is None else str(creature.init),
        short_name(creature.name, columns.name),
    )
    role = look or ("plain" if creature.health not in ("down", "dead") else "faint")
    cells = (
        (columns.hp, hp_cell(creature, columns.bar)),
        (columns.ac, (plain("" if creature.ac is None else str(creature.ac)),)),
        (columns.resolve, _pool_cell(creature.pool(RESOLVE), columns.resolve_pips,
                                     creature.resolve_used)),
        (columns.will, _pool_cell(creature.pool(WILL), columns.will_pips)),
    )  # fmt: skip
    row: Line = ((lead, role),)
    for width, cell in cells:
        if width:
            row += (plain(" "), *fit_line(cell, width))
    room = columns.total - width_of(row) - 2
    return (*row, plain("  "), *_as_many_as_fit(_tags(creature, locked), room))


def initiative_lines(board: Board, pointer: Pointer, width: int, height: int) -> list[Line]:
    creatures = board.creatures
    columns = columns_for(creatures, width)
    held = (lane for lane in board.lanes if lane.paid)
    locked = {side.id for lane in held for side in (lane.who, lane.vs) if side}
    shown, above, below = _page(board, pointer.cursor, height - 1)
    lines = [heading(columns)]
    for index in shown:
        creature = creatures[index]
        is_turn, is_cursor = creature.id == board.turn, creature.id == pointer.cursor
        look = "turn" if is_turn else "cursor" if is_cursor else ""
        mark = (
            "/" if creature.id in pointer.halved else "*" if creature.id in pointer.marked else " "
        )
        lines.append(_row(creature, index + 1, columns, look, mark, creature.id in locked))
    if above or below:
        counts = [f"{n} more {where}" for n, where in ((above, "above"), (below, "below")) if n]
        lines += [()] * (height - 1 - len(lines))
        lines.append((faint(", ".join(counts).rjust(width - 1)),))
    return lines[:height]


def _page(board: Board, cursor: int | None, room: int) -> tuple[list[int], int, int]:
    """The rows to show, and how many are left out above and below. Pages flip rather than
    scroll, which sends less, and the turn's row is pinned to the page that has the cursor."""
    count = len(board.creatures)
    if count <= room:
        return list(range(count)), 0, 0
    turn = board.rows.get(board.turn)
    focus, size = board.rows.get(cursor, turn or 0), max(1, room - 1)
    first = min(focus // size * size, count - size)
    shown = list(range(first, first + size))
    if turn is not None and turn not in shown and size > 1:
        shown.remove([index for index in shown if index != focus][0 if turn < first else -1])
        shown = sorted([*shown, turn])
    above = sum(index not in shown for index in range(focus))
    return shown, above, count - len(shown) - above
