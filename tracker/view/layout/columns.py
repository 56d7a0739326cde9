"""The list's columns and their cells. An empty column gives its room away, and meters shrink
before names do."""

from typing import NamedTuple

from rich.cells import cell_len

from tracker.audience.caching import cached_per_creature
from tracker.audience.creatures import SeenCreature, SeenPool
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.view.layout.tags import health_role
from tracker.view.text import Line, faint, fit, fit_line, meter, plain, width_of

PHONE = 60  # Below this there are only names, health and pools.
_USED = len("(1)")


class Fit(NamedTuple):
    """The most that each part may take, and the least that effects need."""

    name: int
    bar: int
    resolve_pips: int
    will_pips: int
    gutter: int
    effects: int


_FITS = (
    Fit(80, 30, 12, 8, 4, 32), Fit(32, 20, 12, 8, 3, 24), Fit(28, 14, 12, 8, 3, 24),
    Fit(28, 10, 12, 8, 2, 22), Fit(20, 8, 10, 6, 2, 18), Fit(18, 5, 8, 5, 2, 14),
    Fit(18, 5, 5, 4, 2, 13), Fit(18, 5, 0, 0, 2, 13), Fit(18, 0, 0, 0, 2, 11),
    Fit(14, 0, 0, 0, 2, 7), Fit(14, 0, 0, 0, 2, 2), Fit(11, 0, 0, 0, 2, 2), Fit(9, 0, 0, 0, 2, 0),
)  # fmt: skip


class Needs(NamedTuple):
    """Widths, but for the pools, which are sizes. -1 is no pool."""

    init: int
    name: int
    hp_now: int
    hp_rest: int
    hp_words: int
    ac: int
    resolve: int
    will: int


class PoolColumn(NamedTuple):
    title: str = ""
    figure: int = 0
    pips: int = 0
    width: int = 0


class Columns(NamedTuple):
    """Widths. A column that nobody has a value for is 0."""

    number: int
    init: int
    name: int
    hp_now: int
    hp_rest: int
    bar: int
    hp: int
    ac: int
    resolve: PoolColumn
    will: PoolColumn
    gutter: int
    total: int

    @property
    def widths(self) -> tuple[int, int, int, int]:
        return self.hp, self.ac, self.resolve.width, self.will.width


def init_text(creature: SeenCreature) -> str:
    return "" if creature.init is None else f"{creature.init:g}"


def _hp_parts(creature: SeenCreature) -> tuple[str, str]:
    """The figure now and what follows it, or else only words."""
    if not creature.known:
        return "", creature.health
    temp = f"+{creature.temp_hp}" if creature.temp_hp else ""
    if creature.max_hp is None:
        return "", f"took {creature.wounds}{temp}" if creature.wounds else temp
    return str(creature.hp), f"/{creature.max_hp}{temp}"


@cached_per_creature
def _needs(creature: SeenCreature) -> Needs:
    resolve, will = creature.pool(RESOLVE), creature.pool(WILL)
    now, rest = _hp_parts(creature)
    return Needs(
        0 if creature.init is None else max(3, len(init_text(creature))),
        cell_len(creature.name),
        len(now),
        len(rest) if now else 0,
        0 if now else len(rest),
        0 if creature.ac is None else max(2, len(str(creature.ac))),
        resolve.size if resolve else -1,
        will.size if will else -1,
    )


def columns_for(creatures: tuple[SeenCreature, ...], width: int) -> Columns:
    needs = Needs(*map(max, zip(*map(_needs, creatures), strict=True)))
    return _columns(max(2, len(str(len(creatures)))), needs, width)


def _columns(number: int, needs: Needs, width: int) -> Columns:
    if width < PHONE:
        number, needs = 0, needs._replace(init=0, ac=0)
    for most in _FITS:
        bar = most.bar if needs.hp_now else 0
        columns = Columns(
            number,
            needs.init,
            max(4, min(needs.name, most.name)),
            needs.hp_now,
            needs.hp_rest,
            bar,
            max(needs.hp_words, needs.hp_now + needs.hp_rest + (bar and bar + 1)),
            needs.ac,
            _pool_column("Resolve" if number else "Res", needs.resolve, most.resolve_pips, _USED),
            _pool_column("Will", needs.will, most.will_pips, 0),
            most.gutter,
            width,
        )
        if width_of(heading(columns, ())) + most.effects <= width:
            break
    return columns


def _pool_column(title: str, size: int, most_pips: int, reserved: int) -> PoolColumn:
    if size < 0:
        return PoolColumn()
    figure, pips = len(str(size)), min(size, most_pips)
    return PoolColumn(title, figure, pips, max(len(title), figure + (pips and pips + 1) + reserved))


def lead(columns: Columns, marker: str, number: str, mark: str, init: str, name: str) -> str:
    """All that the turn's or the cursor's highlight covers."""
    if not columns.number:
        return f"{marker}{fit(name, columns.name)} "
    count = f"{init:>{columns.init}} " if columns.init else ""
    return f"{marker}{number:>{columns.number}}{mark}{count} {fit(name, columns.name)} "


def heading(columns: Columns, last: tuple[str, ...] = ("Effects", "Eff")) -> Line:
    titles = (
        faint("HP"), faint("AC"), (columns.resolve.title, RESOLVE), (columns.will.title, WILL),
    )  # fmt: skip
    line: Line = (faint(lead(columns, " ", "#", " ", "Ini", "Name") + " " * (columns.gutter - 1)),)
    for width, (title, role) in zip(columns.widths, titles, strict=True):
        if width:
            line += ((title.ljust(width + columns.gutter), role),)
    fitting = (title for title in last if width_of(line) + len(title) <= columns.total)
    return (*line, faint(next(fitting, "")))


def hp_cell(creature: SeenCreature, bar: int, now_width: int = 0, rest_width: int = 0) -> Line:
    role, (now, rest) = health_role(creature), _hp_parts(creature)
    if creature.hp is None or creature.max_hp is None:
        return ((rest, {"unhurt": "faint", "hurt": "plain"}.get(creature.health, role)),)
    figures = (now.rjust(now_width) + rest.ljust(rest_width), role)
    if not bar:
        return (figures,)
    return (figures, plain(" "), *meter(creature.hp, creature.max_hp, bar, role, stretch=True))


def pool_cell(pool: SeenPool | None, column: PoolColumn, used: int = 0) -> Line:
    if pool is None:
        return ()
    cell: Line = ((str(pool.now).rjust(column.figure), pool.name),)
    if column.pips:
        cell += (plain(" "), *meter(pool.now, pool.size, column.pips, pool.name))
    return (*cell, (f" ({used})", pool.name)) if used else cell


def cells_of(creature: SeenCreature, columns: Columns) -> list[tuple[Line, bool]]:
    """Each with its gutter, and whether it holds anything."""
    cells = (
        hp_cell(creature, columns.bar, columns.hp_now, columns.hp_rest),
        () if creature.ac is None else (plain(str(creature.ac).rjust(columns.ac)),),
        pool_cell(creature.pool(RESOLVE), columns.resolve, creature.resolve_used),
        pool_cell(creature.pool(WILL), columns.will),
    )
    return [
        (fit_line(cell, width + columns.gutter), bool(width_of(cell)))
        for width, cell in zip(columns.widths, cells, strict=True)
        if width
    ]
