"""The whole screen: what goes in each pane."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.audience.board import Board
from tracker.audience.viewer import Viewer
from tracker.view.layout.banner import Sizes, next_lines, sizes_for
from tracker.view.layout.card import card_lines, party_resolve_rows
from tracker.view.layout.footer import whose_turn_line
from tracker.view.layout.initiative import Pointer
from tracker.view.layout.log import Log, log_lines, story_lines
from tracker.view.layout.menu import LEAST_ABOVE, MenuView, menu_lines
from tracker.view.layout.play_area import PlayArea, Room, play_area
from tracker.view.layout.title import title_line
from tracker.view.text import (
    BLANK,
    Line,
    clip_line,
    faint,
    first_lines,
    padded,
    plain,
    rule,
    strong,
    wrap,
)

TALL = 32  # From this many rows the GM's screen has large letters, and the cursor's card.
GRAND = (140, 42)  # From this size they are twice as large.
USUAL_CARD = 6  # Kept free, so that the story does not jump as the cursor moves.
LEAST_STORY = 7

Page = Callable[[int, int], list[Line]]
Panes = tuple[list[Line], list[Line], list[Line]]  # The title, the main pane and the side pane.


class Scene(NamedTuple):
    name: str
    board: Board
    footer: list[Line]
    log: Log
    pointer: Pointer = Pointer()
    welcome: tuple[Line, ...] = ()
    retry_key: str = ""
    menu: MenuView | None = None
    page: Page | None = None


class Display(NamedTuple):
    width: int
    height: int
    side_width: int = 0
    has_half_blocks: bool = True


def too_small_panes(width: int, height: int, smallest: tuple[int, int]) -> Panes:
    need = f"This terminal is {width}x{height}. The tracker needs {smallest[0]}x{smallest[1]}."
    lines = [clip_line(line, width) for line in wrap((plain(need),), width, 0, 0)][:height]
    return lines[:1], lines[1:], []


def panes_of(scene: Scene, display: Display) -> Panes:
    width, height = display.width - display.side_width, display.height - 1
    footer = [clip_line(line, width) for line in scene.footer[: height // 2]]
    rows = height - len(footer)
    sizes = _letter_sizes(scene.board, display)
    room = Room(width, rows, sizes, bool(display.side_width), display.height >= TALL)
    area = _area(scene, room)
    if scene.page:
        body = [clip_line(line, width) for line in scene.page(width, rows)]
    elif scene.menu:
        menu = menu_lines(scene.menu, width, rows)
        rows_above = rows - len(menu)
        if rows_above < LEAST_ABOVE:
            area = PlayArea([])
        elif any(area.lines[rows_above:]):
            area = _area(
                scene, room._replace(height=rows_above, has_side=True, menu_rows=len(menu))
            )
        body = padded(area.lines, rows_above) + menu
    elif scene.board.viewer is Viewer.PLAYERS and not area.has_banner:
        area = _area(scene, room._replace(height=rows - 1, sizes=()))
        body = padded(_with_log(scene, area, room._replace(height=rows - 1)), rows - 1)
        body.append(whose_turn_line(scene.board, width))
    else:
        body = _with_log(scene, area, room)
    side = []
    if display.side_width:
        side = _side_lines(scene, sizes if area.has_banner else (), display.side_width, height)
    return [title_line(scene.name, scene.board, display.width)], padded(body, rows) + footer, side


def _letter_sizes(board: Board, display: Display) -> Sizes:
    if board.viewer is Viewer.PLAYERS:
        is_wanted = display.width >= 60 and display.height >= 20
    else:
        is_wanted = display.height >= TALL and board.round is not None
    is_grand = display.width >= GRAND[0] and display.height >= GRAND[1]
    return sizes_for(is_grand, display.has_half_blocks) if is_wanted else ()


def _area(scene: Scene, room: Room) -> PlayArea:
    if not (scene.board.creatures or scene.board.lanes):
        return PlayArea([clip_line(line, room.width) for line in scene.welcome][: room.height])
    return play_area(scene.board, scene.pointer, scene.retry_key, room)


def _with_log(scene: Scene, area: PlayArea, room: Room) -> list[Line]:
    if room.has_side:
        return area.lines
    lines = area.lines
    if room.is_tall and scene.board.viewer is not Viewer.PLAYERS:
        lines = lines + _card(scene, room.width)[: max(0, room.height - len(lines) - LEAST_STORY)]
    left = room.height - len(lines)
    tell = story_lines if room.is_tall and left >= LEAST_STORY else log_lines
    return lines + tell(scene.log, room.width, left)


def _card(scene: Scene, width: int) -> list[Line]:
    creature = scene.board.find(scene.pointer.cursor or scene.board.turn)
    return card_lines(creature, width) if creature else []


def _side_lines(scene: Scene, sizes: Sizes, width: int, height: int) -> list[Line]:
    inner, board = width - 2, scene.board
    lines = next_lines(board, sizes, inner) if sizes else []
    if board.viewer is not Viewer.PLAYERS and (card := _card(scene, inner)):
        kept = 0 if board.viewer is Viewer.GM else LEAST_STORY  # A stat block matters more.
        card = first_lines(card, max(2, height - len(lines) - kept), inner)
        lines += padded(card, max(len(card) + 1, USUAL_CARD))
    most = min(height // 5, height - len(lines) - LEAST_STORY - 2)
    if most > 0 and (returning := party_resolve_rows(board)):
        rows = [line for row in returning[:most] for line in wrap(row, inner)]
        lines += [rule((strong("Resolve to come back"),), inner), *rows[:most], BLANK]
    lines += story_lines(scene.log, inner, height - len(lines))
    return [(faint(" │"), *line) for line in padded(lines, height)]
