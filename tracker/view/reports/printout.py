"""The board for `tracker show`, as text."""

from tracker.audience.board import Board
from tracker.view.layout.card import party_resolve_rows
from tracker.view.layout.initiative import Listing, Pointer
from tracker.view.layout.title import title_line
from tracker.view.layout.waiting import Waiting
from tracker.view.text import plain, rule, strong, text_of

USUAL_NAME = 14


def board_text(name: str, board: Board, width: int) -> str:
    # Meters would stretch along a pipe's endless line, which only long names need.
    has_long_names = any(len(creature.name) > USUAL_NAME for creature in board.creatures)
    narrow = min(width, 240 if has_long_names else 100)
    lines = [title_line(name, board, min(width, 100))]
    if board.creatures:
        listing = Listing(board, narrow)
        lines += listing.lines(Pointer(), listing.full_height)
    else:
        lines.append((plain(' Nobody is here yet. Try: tracker do "add Raln pc wil=14 cha=12"'),))
    waiting = Waiting(board, narrow, "")
    lines += waiting.lines(waiting.full_height)
    if returning := party_resolve_rows(board):
        lines.append(rule((strong("Resolve to come back"),), narrow))
        lines += [(plain(" "), *row) for row in returning]
    return "\n".join(text_of(line).rstrip() for line in lines)
