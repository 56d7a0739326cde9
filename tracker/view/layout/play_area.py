"""How the banner, the list and the waiting area share the main pane's rows."""

from functools import lru_cache
from typing import NamedTuple

from tracker.audience.board import Board
from tracker.audience.viewer import Viewer
from tracker.view.layout.banner import Sizes, banner_height, banner_lines, call_lines
from tracker.view.layout.initiative import Listing, Pointer
from tracker.view.layout.items import Urgency
from tracker.view.layout.letters import SMALL
from tracker.view.layout.waiting import Waiting
from tracker.view.text import Line

LEAST_LOG = 2
USUAL_LOG = 3
ROOMY_LOG = 6
USUAL_WAITING = 8  # Air leaves this free, so that the list does not jump at every attack.
BELOW_POSTERS = 12


class Room(NamedTuple):
    width: int
    height: int
    sizes: Sizes  # Of large letters, if there are to be any.
    has_side: bool  # If not, the log needs rows here.
    is_tall: bool
    menu_rows: int = 0  # Not among its height.


class PlayArea(NamedTuple):
    lines: list[Line]
    has_banner: bool = False


class Budget:
    """Rows that nobody has claimed yet. The order of the claims is the order of importance."""

    def __init__(self, rows: int) -> None:
        self.left = rows

    def some(self, wanted: int) -> int:
        given = max(0, min(wanted, self.left))
        self.left -= given
        return given

    def all_or_none(self, wanted: int) -> int:
        return self.some(wanted) if wanted <= self.left else 0


@lru_cache(maxsize=1)  # Most keys leave the board as it is.
def _measured(board: Board, width: int, retry_key: str) -> tuple[Listing | None, Waiting]:
    return Listing(board, width) if board.creatures else None, Waiting(board, width, retry_key)


def play_area(board: Board, pointer: Pointer, retry_key: str, room: Room) -> PlayArea:
    listing, waiting = _measured(board, room.width, retry_key)
    if listing is None:  # Both sides of a lane may be hidden.
        return PlayArea(waiting.lines(room.height - LEAST_LOG))
    if listing.folded_height + waiting.least_height > room.height:
        return _crowded(board, pointer, listing, waiting, room)

    budget = Budget(room.height)
    for_list, for_waiting = budget.some(listing.folded_height), budget.some(waiting.least_height)
    # While lines wait, the log only says the same.
    for_log = 0 if room.has_side or board.rolls else budget.all_or_none(LEAST_LOG)
    for_waiting += budget.some(waiting.usual_height - for_waiting)
    spelt_out = budget.all_or_none(waiting.rows_to_spell_out)
    for_list += budget.all_or_none(listing.usual_height - for_list)
    for_log += budget.some(USUAL_LOG - for_log) if for_log else 0
    banner = _banner(board, room, budget)
    call = []
    if banner and not room.menu_rows:
        call = _call(board, waiting, room, room.sizes[-1:], budget)
    for_list += budget.some(listing.height_wrapped(for_list) - for_list)
    budget.some(1 if room.is_tall and room.has_side else 0)  # Air above the keys.
    left_summed = waiting.rows_to_spell_out - spelt_out
    for_waiting += spelt_out
    for_waiting += budget.some(waiting.full_height - left_summed - for_waiting)
    if call:
        budget.left += len(call)
        call = _call(board, waiting, room, room.sizes, budget)
    if not room.menu_rows:
        budget.some(USUAL_WAITING - for_waiting - len(call))
    budget.some(ROOMY_LOG - for_log if for_log else 0)

    rows = _spread_out(board, pointer, listing, room, for_list, budget.left)
    return PlayArea([*banner, *rows, *waiting.lines(for_waiting, call)], bool(banner))


def _crowded(
    board: Board, pointer: Pointer, listing: Listing, waiting: Waiting, room: Room
) -> PlayArea:
    """The list turns in pages whatever is done, so the rest need not give up all that it has."""
    budget = Budget(room.height)
    if not (room.has_side or board.rolls) and room.height > 14:
        budget.some(USUAL_LOG if room.height > 18 else LEAST_LOG)
    banner = _banner(board, room._replace(sizes=room.sizes[-1:]), budget) if room.is_tall else []
    wanted = waiting.height_with(Urgency.ANSWER, rank=1) if room.menu_rows else waiting.usual_height
    share = max(min(waiting.least_height, budget.left // 2), min(wanted, budget.left * 2 // 5))
    rows = listing.lines(pointer, budget.left - (share if budget.left > 6 else 0))
    below = waiting.lines(budget.left - len(rows))
    return PlayArea([*banner, *rows, *below], bool(banner))


def _banner(board: Board, room: Room, budget: Budget) -> list[Line]:
    if room.sizes and budget.all_or_none(banner_height(room.sizes)):
        return banner_lines(board, room.sizes, room.width, with_next=not room.has_side)
    return []


def _call(board: Board, waiting: Waiting, room: Room, sizes: Sizes, budget: Budget) -> list[Line]:
    if call := waiting.call:
        roller = board.find(call.who)
        for size in sizes:
            lines = call_lines(call.name, bool(roller and roller.pc), call.number, size, room.width)
            if budget.all_or_none(len(lines)):
                return lines
    return []


def _spread_out(
    board: Board, pointer: Pointer, listing: Listing, room: Room, height: int, spare: int
) -> list[Line]:
    count, is_watched = len(board.creatures), board.viewer is Viewer.PLAYERS
    if board.viewer is not Viewer.GM and SMALL in room.sizes:
        from tracker.view.layout.posters import NARROWEST, POSTER_ROWS, poster_lines

        usually = room.height + room.menu_rows - banner_height(room.sizes) - BELOW_POSTERS
        rows_each = (height + spare - 1) // count
        is_airy = usually > count * (POSTER_ROWS + 1)
        if is_airy and rows_each >= POSTER_ROWS and room.width >= NARROWEST:
            return poster_lines(board, pointer, room.width, air=min(1, rows_each - POSTER_ROWS))
    air = min(2 if room.has_side else 1, spare // count) if room.is_tall or is_watched else 0
    return listing.lines(pointer, height + air * count, air)
