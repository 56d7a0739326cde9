"""The initiative list. With rows to spare effects wrap; with too few the fallen fold into one
line, and then the list turns in pages. A row's number is the same whatever is shown."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature
from tracker.audience.viewer import Viewer
from tracker.rules.roster.names import split_number
from tracker.view.layout.columns import Columns, cells_of, columns_for, heading, init_text, lead
from tracker.view.layout.tags import STRUGGLING, tag_lines, tags_of
from tracker.view.text import BLANK, Line, clip, clip_line, faint, padded, plain, width_of

MOST_LINES_A_ROW = 50
Run = tuple[int, ...]  # The places, from 0, of the creatures that share a row.


class Pointer(NamedTuple):
    cursor: int | None = None
    marked: tuple[int, ...] = ()
    halved: tuple[int, ...] = ()

    def mark_of(self, creature: SeenCreature) -> str:
        return "/" if creature.id in self.halved else "*" if creature.id in self.marked else " "

    def role_of(self, creature: SeenCreature, turn: int | None) -> str:
        if creature.id in (turn, self.cursor):
            return "turn" if creature.id == turn else "cursor"
        return "faint" if creature.health in ("down", "dead") else "plain"


def short_name(name: str, width: int) -> str:
    """A copy keeps its number."""
    if cell_len(name) <= width:
        return name
    stem, number = split_number(name)
    if number is None or len(str(number)) > width - 3:
        return clip(name, width)
    return clip(stem, width - len(str(number))) + str(number)


def struggling(board: Board) -> set[int]:
    return {side.id for lane in board.lanes if lane.paid for side in (lane.who, lane.vs) if side}


class Listing:
    """One board at one width."""

    def __init__(self, board: Board, width: int) -> None:
        self._board = board
        self._columns = columns_for(board.creatures, width)
        self._heading = clip_line(heading(self._columns), width)
        self._struggling = struggling(board)
        self._fallen = [
            place
            for place, creature in enumerate(board.creatures)
            if creature.health in ("down", "dead") and not creature.in_party
        ]
        self.usual_height = 1 + len(board.creatures)
        self.folded_height = self.usual_height - max(0, len(self._fallen) - 1)

    @cached_property
    def _depths(self) -> list[int]:
        return list(map(self._depth, range(len(self._board.creatures))))

    @cached_property
    def _are_dying(self) -> list[bool]:
        return [creature.health == "dying" for creature in self._board.creatures]

    def _depth(self, place: int) -> int:
        """The lines that a row would like."""
        return len(self._body(self._board.creatures[place], MOST_LINES_A_ROW))

    @property
    def full_height(self) -> int:
        return 1 + sum(self._depths)

    def height_wrapped(self, height: int) -> int:
        """What it takes for effects to wrap, with the fallen as they are at that height."""
        if height >= self.usual_height:
            return self.full_height
        folded_away = self.usual_height - self.folded_height
        return min(self.full_height - folded_away, self.usual_height - 1)

    def lines(self, pointer: Pointer, height: int, air: int = 0) -> list[Line]:
        lines = [self._heading]
        if height < self.usual_height:
            lines += self._squeezed(pointer, height - 1)
        else:
            room = height - 1 - air * len(self._depths)
            for place, depth in enumerate(_shared_out(self._depths, room, self._are_dying)):
                lines += [*self._row(place, pointer, depth), *[BLANK] * air]
        return lines[:height]

    def _squeezed(self, pointer: Pointer, room: int) -> list[Line]:
        board = self._board
        in_use = {board.turn, pointer.cursor, *pointer.marked}
        folded = [place for place in self._fallen if board.creatures[place].id not in in_use]
        if len(folded) < 2 or room < 3:
            folded = []
        last = [self._fallen_line(folded)] if folded else []
        room -= len(last)
        places = sorted(set(range(len(board.creatures))).difference(folded))
        runs: list[Run] = list(zip(places))
        if len(runs) > room and board.viewer is Viewer.PLAYERS:
            runs = self._with_copies_together(places)  # Players cannot turn the page.
        turn = _index_of(runs, board.rows.get(board.turn))
        cursor = _index_of(runs, board.rows.get(pointer.cursor))
        shown, above, below = _page(len(runs), turn, cursor, room)
        runs = [runs[index] for index in shown]
        depths = [1] * len(runs)
        if len(runs) < room and not (above or below):
            wanted = [1 if run[1:] else self._depth(run[0]) for run in runs]
            depths = _shared_out(wanted, room, [self._are_dying[run[0]] for run in runs])
        lines: list[Line] = []
        for run, depth in zip(runs, depths, strict=True):
            lines += [self._copies_line(run)] if run[1:] else self._row(run[0], pointer, depth)
        if above or below:
            counts = [f"{n} more {side}" for n, side in ((above, "above"), (below, "below")) if n]
            edge = self._columns.total - 1
            lines = [*padded(lines, room - 1), (faint(", ".join(counts).rjust(edge)),)]
        return lines + last

    def _row(self, place: int, pointer: Pointer, depth: int) -> list[Line]:
        creature, columns = self._board.creatures[place], self._columns
        role = pointer.role_of(creature, self._board.turn)
        text = lead(
            columns,
            ">" if role == "turn" else " ",
            str(place + 1),
            pointer.mark_of(creature),
            init_text(creature),
            short_name(creature.name, columns.name),
        )
        first, *rest = self._body(creature, depth)
        return [((text, role), *first), *rest]

    def _body(self, creature: SeenCreature, depth: int) -> tuple[Line, ...]:
        return _body(creature, self._columns, creature.id in self._struggling, depth)

    def _fallen_line(self, places: list[int]) -> Line:
        creatures, room = self._board.creatures, self._columns.total - 8
        names: list[Line] = [
            (faint(f"#{n + 1} {creatures[n].name}" if self._columns.number else creatures[n].name),)
            for n in places
        ]
        return (faint(" Down: "), *tag_lines(names, room, room, 1)[0])

    def _with_copies_together(self, places: list[int]) -> list[Run]:
        def kind(place: int) -> str | int:
            creature = self._board.creatures[place]
            return place if creature.known else split_number(creature.name)[0]

        return [tuple(run) for _, run in groupby(places, kind)]

    def _copies_line(self, run: Run) -> Line:
        columns, copies = self._columns, [self._board.creatures[place] for place in run]
        times, is_turn = f" x{len(run)}", any(each.id == self._board.turn for each in copies)
        name = clip(split_number(copies[0].name)[0], columns.name - len(times)) + times
        text = lead(columns, ">" if is_turn else " ", "", " ", init_text(copies[0]), name)
        states: Counter[str] = Counter(each.health for each in copies)
        states.update(effect.name for each in copies for effect in each.effects)
        gap = " " * (columns.gutter - 1)
        room = columns.total - cell_len(text + gap)
        tags: list[Line] = [(plain(f"{count} {state}"),) for state, count in states.items()]
        return ((text, "turn" if is_turn else "plain"), plain(gap), *tag_lines(tags, room, 0, 1)[0])


@lru_cache(maxsize=256)
def _body(creature: SeenCreature, columns: Columns, locked: bool, depth: int) -> tuple[Line, ...]:
    """What follows the name, and the lines below it. Tags that outgrow their column take the
    empty ones before it."""
    cells, tags = cells_of(creature, columns), tags_of(creature)
    indent = len(lead(columns, " ", "", " ", "", "")) + columns.gutter - 1
    room = columns.total - indent - sum(width_of(cell) for cell, _ in cells)
    needed = sum(width_of(tag) + 2 for tag in tags) - 2
    if locked and needed + 2 + width_of(STRUGGLING) <= room:  # The lanes say it too.
        tags.insert(0, STRUGGLING)
    while room < needed and cells and not cells[-1][1]:
        room += width_of(cells.pop()[0])
    first, *rest = tag_lines(tags, max(0, room), columns.total - indent, depth) or [BLANK]
    gap = plain(" " * (columns.gutter - 1))
    row = (gap, *(span for cell, _ in cells for span in cell), *first)
    return (
        clip_line(row, columns.total - indent + columns.gutter - 1),
        *((plain(" " * indent), *line) for line in rest),
    )


def _shared_out(wanted: list[int], room: int, is_dying: list[bool]) -> list[int]:
    """A line each, and then a further one to each in turn, the dying first."""
    if sum(wanted) <= room:
        return wanted
    given = [1] * len(wanted)
    further = sorted(
        (n, not is_dying[place], place)
        for place, depth in enumerate(wanted)
        for n in range(1, depth)
    )
    for _, _, place in further[: room - len(wanted)]:
        given[place] += 1
    return given


def _index_of(runs: list[Run], place: int | None) -> int | None:
    return next((index for index, run in enumerate(runs) if place in run), None)


def _page(
    count: int, turn: int | None, cursor: int | None, room: int
) -> tuple[list[int], int, int]:
    """The rows to show, and how many are left out above and below. Pages flip rather than
    scroll, which sends less, and the turn's row is pinned to the page that has the cursor."""
    if count <= room:
        return list(range(count)), 0, 0
    focus, size = (turn or 0) if cursor is None else cursor, max(1, room - 1)
    first = min(focus // size * size, count - size)
    shown = list(range(first, first + size))
    if turn is not None and turn not in shown and size > 1:
        shown.remove([index for index in shown if index != focus][0 if turn < first else -1])
        shown = sorted([*shown, turn])
    above = focus - shown.index(focus)
    return shown, above, count - len(shown) - above
