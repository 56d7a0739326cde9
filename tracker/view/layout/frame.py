"""The whole screen: what goes in each pane, and how they share the room."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tracker.audience.board import Board
from tracker.audience.viewer import Viewer
from tracker.view.layout.card import card_lines, party_resolve_rows
from tracker.view.layout.initiative import Pointer, initiative_lines, short_name
from tracker.view.layout.lanes import lane_lines, lanes_height
from tracker.view.layout.menu import MenuView, menu_lines
from tracker.view.text import (
    BLANK,
    Line,
    clip,
    clip_line,
    faint,
    joined,
    plain,
    rule,
    spread,
    strong,
    text_of,
    width_of,
    wrap,
)

SMALLEST = (60, 16)
TALL = 32  # From here a terminal with no side pane shows the card below the lanes.
USUAL_CARD = 9  # Kept free, so that the log does not jump as the cursor moves.
Page = Callable[[int, int], list[Line]]

_VIEW_TAGS = {Viewer.GM: "GM VIEW", Viewer.TABLE: "TABLE", Viewer.PLAYERS: "PLAYERS"}


class Scene(NamedTuple):
    name: str
    board: Board
    footer: list[Line]
    log: tuple[Line, ...]  # Newest first.
    pointer: Pointer = Pointer()
    welcome: tuple[Line, ...] = ()
    retry_key: str = ""
    menu: MenuView | None = None
    page: Page | None = None


def title_line(name: str, board: Board, width: int) -> Line:
    active = board.find(board.turn)
    turn = f"{short_name(active.name, width // 5)}'s turn" if active else ""
    turn = "The GM acts" if board.hidden_turn else turn
    right: Line = (strong(turn), faint(f"{'  ' * bool(turn)}{_VIEW_TAGS[board.viewer]} "))
    facts: list[Line] = [(plain(f"Round {board.round}"),)] if board.round else []
    facts.append((plain(f"Day {board.day}"),))
    if resolve := board.party_resolve:
        label = "Party Resolve" if width >= 80 else "Resolve"
        facts.append((plain(f"{label} "), (f"{resolve[0]}/{resolve[1]}", "resolve")))
    room = width - width_of(right) - sum(width_of(fact) + 2 for fact in facts) - 3
    campaign: Line = (strong(clip(name, room)),) if room >= min(8, len(name)) else ()
    line = spread((plain(" "), *joined([campaign, *facts], plain("  "))), right, width)
    return ((text_of(line), "gm"),) if board.viewer is Viewer.GM else line


def too_small_lines(width: int, height: int) -> list[Line]:
    need = f"This terminal is {width}x{height}. The tracker needs {SMALLEST[0]}x{SMALLEST[1]}."
    return list(wrap((plain(need),), width, 0, 0))


def main_lines(scene: Scene, width: int, height: int, has_side: bool) -> list[Line]:
    footer = scene.footer[: height // 2]
    room = height - len(footer)
    if scene.page:
        body = scene.page(width, room)
    elif scene.menu:
        menu = menu_lines(scene.menu, width, room - 3)
        above = _play_area(scene, width, room - len(menu))
        body = _padded(above, room - len(menu)) + menu
    else:
        for_the_log = 0 if has_side else 3 if height > 20 else 2
        body = _play_area(scene, width, room - for_the_log)
        if not has_side:
            if height >= TALL:
                card = _card(scene.board, scene.pointer.cursor, width)
                body += card[: max(0, room - len(body) - 6)]
            body += _log(scene.log, width, room - len(body))
    return _padded(body, room) + footer


@lru_cache(maxsize=1)  # Most keys leave it as it is.
def side_lines(
    board: Board, cursor: int | None, log: tuple[Line, ...], width: int, height: int
) -> list[Line]:
    inner = width - 1
    card = _card(board, cursor, inner)[: height // 2]
    lines = _padded(card, max(len(card) + 1, min(USUAL_CARD, height // 4))) if card else []
    if returning := party_resolve_rows(board):
        rows = [line for row in returning[: height // 5] for line in wrap(row, inner)]
        lines += [rule((strong("Resolve to come back"),), inner), *rows[: height // 5], BLANK]
    lines += _log(log, inner, height - len(lines))
    return [(faint("│"), *line) for line in _padded(lines, height)]


def _padded(lines: list[Line], height: int) -> list[Line]:
    return (lines + [BLANK] * height)[:height]


def _play_area(scene: Scene, width: int, height: int) -> list[Line]:
    if not (scene.board.creatures or scene.board.lanes):
        return [clip_line(line, width) for line in scene.welcome][:height]
    return [*_list_and_lanes(scene.board, scene.pointer, scene.retry_key, width, height)]


@lru_cache(maxsize=2)
def _list_and_lanes(
    board: Board, pointer: Pointer, retry_key: str, width: int, height: int
) -> list[Line]:
    for_the_list = len(board.creatures) + 1
    wanted = lanes_height(board.lanes, 3)
    share = min(lanes_height(board.lanes, 2), height * 2 // 5) if height > 6 else 0
    lanes = lane_lines(
        board.lanes, width, min(wanted, max(height - for_the_list, share)), retry_key
    )
    if not board.creatures:  # Both sides of a lane may be hidden.
        return lanes
    return initiative_lines(board, pointer, width, height - len(lanes)) + lanes


def _card(board: Board, cursor: int | None, width: int) -> list[Line]:
    creature = board.find(cursor or board.turn)
    return card_lines(creature, width) if creature else []


@lru_cache(maxsize=2)
def _log(newest_first: tuple[Line, ...], width: int, height: int) -> list[Line]:
    lines: list[Line] = []
    for entry in newest_first:
        if len(lines) >= height - 1:
            break
        lines[:0] = wrap((faint(text_of(entry)),) if lines else entry, width)
    return [rule((strong("Log"),), width), *lines[1 - height :]] if lines else []
