"""The waiting area. Short of room it drops details first, and what asks nothing yet last of all
gives way to what does."""

from functools import cached_property, lru_cache

from tracker.audience.board import Board
from tracker.view.layout.items import Call, Item, Urgency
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


class Waiting:
    """One board at one width. Heights count the heading."""

    def __init__(self, board: Board, width: int, retry_key: str) -> None:
        key = retry_key if width >= ROOMY else ""
        self._width = width
        self._drawn: dict[int, list[Line]] = {}  # By height.
        self._items = [_lane_item(lane, key) for lane in board.lanes]
        self._title = "Struggles" if all(lane.paid for lane in board.lanes) else "Waiting"
        self.least_height = len(self._items) + 1 if self._items else 0

    @cached_property
    def full_height(self) -> int:
        return self.height_with(Urgency.NEXT_ROUND, rank=1000)

    @cached_property
    def usual_height(self) -> int:
        """A line of detail is kept even when nothing is due, so that the list does not jump."""
        pressing = self.height_with(Urgency.ROLL_NOW, rank=1)
        return min(self.full_height, max(pressing, self.least_height + 1))

    def height_with(self, urgency: Urgency, rank: int) -> int:
        """With details down to that rank, for all that is at least that urgent."""
        return self.least_height + sum(
            len(self._wrapped(line))
            for item in self._items
            if item.urgency <= urgency
            for its_rank, line in item.details
            if its_rank <= rank
        )

    @property
    def call(self) -> Call | None:
        calls = [item for item in self._items if item.call]
        return min(calls, key=lambda item: item.urgency).call if calls else None

    def lines(self, height: int) -> list[Line]:
        if not self._items or height < 2:
            return []
        if height not in self._drawn:
            self._drawn[height] = _lines(self._items, self._title, self._width, height)
        return self._drawn[height]

    def _wrapped(self, line: Line) -> list[Line]:
        return _wrapped(line, self._width)


_lane_item = lru_cache(maxsize=128)(lane_item)


def _wrapped(line: Line, width: int) -> list[Line]:
    return first_lines(wrap(line, width, 3, 0), MOST_LINES_A_DETAIL, width)


def _lines(items: list[Item], title: str, width: int, height: int) -> list[Line]:
    by_urgency = sorted(range(len(items)), key=lambda index: items[index].urgency)[: height - 1]
    shown = [items[index] for index in sorted(by_urgency)]
    details = _details_that_fit(shown, width, height - 1 - len(shown))
    more = (faint(f" ({len(items) - len(shown)} more)"),) if len(shown) < len(items) else ()
    lines = [rule((strong(title), *more), width)]
    heads = [_head(item, width) for item in shown]
    status_width = max(len(item.status[0]) for item in shown)
    longest = max(width_of(head) for head, item in zip(heads, shown, strict=True) if item.status[0])
    column = min(width - status_width, max(_STATUS_EDGE - status_width, longest + 1))
    for item, head, its_details in zip(shown, heads, details, strict=True):
        if item.status[0]:
            head = (*fit_line(head, max(column, width_of(head) + 1)), item.status)
        lines += [head, *its_details]
    return lines


def _head(item: Item, width: int) -> Line:
    is_pressing = item.status[1] == "due"
    number: Line = ((f" {item.number} ".ljust(3), "key" if is_pressing else "faint"),)
    room = width - width_of(number) - (len(item.status[0]) + 1 if item.status[0] else 0)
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
