"""Whose turn it is, who is next and the number to roll, in large letters."""

from itertools import zip_longest

from tracker.audience.board import Board
from tracker.view.layout.letters import LARGE, SMALL, TALL, Size, large, large_name
from tracker.view.text import BLANK, Line, clip_line, faint, fit_line, padded, plain, strong

Sizes = tuple[Size, ...]  # Those to try, the largest first.


def sizes_for(is_grand: bool, has_half_blocks: bool) -> Sizes:
    if not has_half_blocks:
        return (LARGE, TALL)
    return (LARGE, SMALL) if is_grand else (SMALL,)


def banner_height(sizes: Sizes) -> int:
    """With a label and air. Half blocks leave half a row above them by themselves."""
    return sizes[0].rows + (2 if sizes[0] is SMALL else 3)


def banner_lines(board: Board, sizes: Sizes, width: int, with_next: bool) -> list[Line]:
    if not with_next or board.up_next is None:
        return _now_lines(board, sizes, width)
    left = width * 11 // 20
    halves = _now_lines(board, sizes, left - 2), next_lines(board, sizes, width - left)
    return [fit_line(now, left) + after for now, after in zip_longest(*halves, fillvalue=BLANK)]


def _now_lines(board: Board, sizes: Sizes, width: int) -> list[Line]:
    if creature := board.find(board.turn):
        label = (plain(" Up now "), (f" {creature.name} ", "turn"))
        return _block(label, creature.name, creature.pc, "healthy", sizes, sizes[0], width)
    if board.round is None:
        text, headline = " No fight is under way.", f"Day {board.day}"
    else:
        text, headline = " Up now", "The GM" if board.hidden_turn else f"Round {board.round}"
    return _block((faint(text),), headline, False, "faint", sizes, sizes[0], width)


def next_lines(board: Board, sizes: Sizes, width: int) -> list[Line]:
    creature = board.find(board.up_next)
    if creature is None:
        return []
    label = (plain(" Next "), strong(creature.name))
    return _block(
        label,
        creature.name,
        creature.pc,
        "plain",
        (SMALL,) if SMALL in sizes else sizes,
        sizes[0],
        width,
    )


def _block(
    label: Line, name: str, is_pc: bool, role: str, sizes: Sizes, frame: Size, width: int
) -> list[Line]:
    rows: list[Line] = [((f" {row}", role),) for row in large_name(name, is_pc, sizes, width - 2)]
    air = [] if frame is SMALL else [BLANK] * (1 + (frame.rows - len(rows)) // 2)
    return padded([clip_line(label, width), *air, *rows], banner_height((frame,)))


def call_lines(name: str, is_pc: bool, number: str, size: Size, width: int) -> list[Line]:
    """Who must roll, and for what number. The name gives way first."""
    figure = large(number, size)
    if not figure or len(figure[0]) >= width:
        return []
    gap = " " * 4 * size.columns_a_dot
    who = large_name(name, is_pc, (size,), width - len(figure[0]) - len(gap) - 2)
    if size is LARGE and who != large(name, size):
        return []  # A smaller size may hold the whole name.
    lines: list[Line] = [
        (plain(f" {before}{gap}" if before else " "), (row, "asking"))
        for before, row in zip_longest(who, figure)
    ]
    return [*lines, BLANK] if size is SMALL else [BLANK, *lines, BLANK]
