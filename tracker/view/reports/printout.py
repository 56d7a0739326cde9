"""The board for `tracker show`, as text."""

from tracker.audience.board import Board
from tracker.view.layout.card import party_resolve_rows
from tracker.view.layout.initiative import Listing, Pointer
from tracker.view.layout.title import title_line
from tracker.view.layout.waiting import Waiting
from tracker.view.text import plain, rule, strong, text_of


def board_text(name: str, board: Board, width: int) -> str:
    narrow = min(width, 100)
    lines = [title_line(name, board, narrow)]
    if board.creatures:
        listing = Listing(board, min(width, 120))
        lines += listing.lines(Pointer(), listing.full_height)
    else:
        lines.append((plain(' Nobody is here yet. Try: tracker do "add Raln pc wil=14 cha=12"'),))
    waiting = Waiting(board, narrow, "")
    lines += waiting.lines(waiting.full_height)
    if returning := party_resolve_rows(board):
        lines.append(rule((strong("Resolve to come back"),), narrow))
        lines += [(plain(" "), *row) for row in returning]
    return "\n".join(text_of(line).rstrip() for line in lines)
