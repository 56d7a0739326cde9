"""The waiting area. Short of room it drops details first, and then the least urgent items."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from tracker.audience.board import Board
from tracker.view.layout.columns import PHONE
from tracker.view.layout.items import NO_STATUS, Call, Item, Urgency
from tracker.view.layout.lanes import lane_item
from tracker.view.text import (
    Line,
    clip_line,
    faint,
    first_lines,
    fit_line,
    plain,
    rule,
    strong,
    width_of,
    wrap,
)

ROOMY = 76  # Below this a status does not name its key.
MOST_LINES_A_DETAIL = 3
_STATUS_EDGE = 79  # Statuses line up here, unless a longer line pushes them on.
_COUNTS = Item(
    Urgency.ANSWER,
    ((strong("A new round"), plain(" waits for initiative")),),
    (" ROLL NOW ", "due"),
)


class Waiting:
    """One board at one width. Heights count the heading."""

    def __init__(self, board: Board, width: int, retry_key: str) -> None:
        key = retry_key if width >= ROOMY else ""
        self._width = width
        self._drawn: dict[int, tuple[list[Line], int]] = {}  # By height.
        self._board, self._key = board, key
        lanes = [_lane_item(lane, key) for lane in board.lanes]
        self._summed = self._others = [_COUNTS, *lanes] if board.awaits_counts else lanes
        self._verdict: Call | None = None
        if board.rolls or board.owed:
            from tracker.view.layout import rolls

            self._summed = rolls.summed_up(board, key) + self._summed
            self._verdict = rolls.verdict_call(board.rolls)
        has_only_struggles = len(self._summed) == sum(bool(lane.paid) for lane in board.lanes)
        self._title = "Struggles" if has_only_struggles else "Waiting"
        self._status = NO_STATUS
        if board.rolls and not any(line.needs_damage or not line.verdict for line in board.rolls):
            self._status = (" APPLY (Enter) " if key else " APPLY? ", "due")
        self.least_height = len(self._summed) + 1 if self._summed else 0
        self.rows_to_spell_out = (
            len(board.rolls) + len(board.owed) + len(self._others) - len(self._summed)
        )

    @cached_property
    def full_height(self) -> int:
        return self.height_with(Urgency.NEXT_ROUND, rank=1000) + self.rows_to_spell_out

    @cached_property
    def usual_height(self) -> int:
        """A line of detail is kept even when nothing is due, so that the list does not jump."""
        pressing = self.height_with(Urgency.ROLL_NOW, rank=1)
        return min(self.full_height - self.rows_to_spell_out, max(pressing, self.least_height + 1))

    def height_with(self, urgency: Urgency, rank: int) -> int:
        """Summed up, with details down to that rank for all that is at least that urgent."""
        return self.least_height + sum(
            len(_wrapped(line, self._width))
            for item in self._summed
            if item.urgency <= urgency
            for its_rank, line in item.details
            if its_rank <= rank
        )

    @property
    def call(self) -> Call | None:
        calls = [item for item in self._summed if item.call]
        return min(calls, key=lambda item: item.urgency).call if calls else self._verdict

    def lines(self, height: int, large_call: Sequence[Line] = ()) -> list[Line]:
        """The call's large letters go above the line that they repeat."""
        if not self._summed or height < 2:
            return []
        if height not in self._drawn:
            self._drawn[height] = self._draw(height)
        lines, called = self._drawn[height]
        return [*lines[:called], *large_call, *lines[called:]]

    def _draw(self, height: int) -> tuple[list[Line], int]:
        width, items = self._width, self._summed
        if 0 < self.rows_to_spell_out <= height - self.usual_height:
            from tracker.view.layout.rolls import one_each

            items = one_each(self._board, self._key) + self._others
        by_urgency = sorted(range(len(items)), key=lambda place: items[place].urgency)
        shown = [items[place] for place in sorted(by_urgency[: height - 1])]
        more = (faint(f" ({len(items) - len(shown)} more)"),) if len(shown) < len(items) else ()
        title = (strong(self._title), *more)
        widest = max(len(each[0]) for each in (self._status, *(item.status for item in shown)))
        heads = [_head(item, width, widest + 1 if item.status[0] else 0) for item in shown]
        tagged = (width_of(h) + 1 for h, item in zip(heads, shown, strict=True) if item.status[0])
        column = min(width - widest, max([_STATUS_EDGE - widest, *tagged]))
        lines = [rule(title, width)]
        if tag := self._status[0]:
            lines = [(*rule(title, column), self._status, faint("─" * (width - column - len(tag))))]
        details = _details_that_fit(shown, width, height - 1 - len(shown))
        call, called = self.call, 0
        for item, head, its_details in zip(shown, heads, details, strict=True):
            if call and item.call == call:
                called = called or len(lines)
            if item.status[0]:
                head = (*fit_line(head, column), item.status)
            lines += [head, *its_details]
        return lines, called or 1


_lane_item = lru_cache(maxsize=128)(lane_item)


def _wrapped(line: Line, width: int) -> list[Line]:
    return first_lines(wrap(line, width, 3, 0), MOST_LINES_A_DETAIL, width)


def _head(item: Item, width: int, for_status: int) -> Line:
    is_pressing = item.status[1] == "due"
    label = f" {item.number} ".ljust(3) if item.number or width >= PHONE else " "
    number: Line = ((label, "key" if is_pressing else "faint"),)
    room = width - width_of(number) - for_status
    head = next((each for each in item.heads if width_of(each) <= room), item.heads[-1])
    if item.urgency >= Urgency.THIS_ROUND:
        head = tuple(plain(text) if role == "strong" else (text, role) for text, role in head)
    return number + clip_line(head, room)


def _details_that_fit(items: list[Item], width: int, room: int) -> list[list[Line]]:
    """Whole details, by rank, and within a rank for the most urgent first."""
    offered = sorted(
        (rank, item.urgency, index, place)
        for index, item in enumerate(items)
        for place, (rank, _) in enumerate(item.details)
    )
    kept: list[dict[int, list[Line]]] = [{} for _ in items]
    for _, _, index, place in offered:
        lines = _wrapped(items[index].details[place][1], width)
        if len(lines) <= room:
            kept[index][place] = lines
            room -= len(lines)
    return [[line for place in sorted(each) for line in each[place]] for each in kept]
