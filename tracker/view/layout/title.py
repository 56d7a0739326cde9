"""The title bar. On a narrow screen its facts are shortened, and then dropped one by one."""

from rich.cells import cell_len

from tracker.audience.board import Board
from tracker.audience.viewer import Viewer
from tracker.view.layout.columns import PHONE
from tracker.view.layout.initiative import short_name
from tracker.view.text import Line, clip, faint, joined, plain, spread, strong, text_of, width_of

_VIEW_TAGS = {Viewer.GM: "GM VIEW", Viewer.TABLE: "TABLE", Viewer.PLAYERS: "PLAYERS"}
_SHORTEST_NAME, _USUAL_NAME = 8, 15


def title_line(name: str, board: Board, width: int) -> Line:
    tag = faint(f"{_VIEW_TAGS[board.viewer]} ")
    turn = _whose_turn(board, width) if width >= PHONE else ""
    right: Line = (strong(f"{turn}  "), tag) if turn else (tag,)
    room = width - width_of(right) - 3
    for facts in _facts(board):
        spare = room - sum(width_of(fact) + 2 for fact in facts)
        wanted = _USUAL_NAME if len(facts) > 3 else _SHORTEST_NAME
        if spare >= (min(wanted, cell_len(name)) if width >= 80 else -2):
            break
    campaign: Line = (strong(clip(name, spare)),) if spare >= min(_SHORTEST_NAME, len(name)) else ()
    line = spread((plain(" "), *joined([campaign, *facts], plain("  "))), right, width)
    return ((text_of(line), "gm"),) if board.viewer is Viewer.GM else line


def _whose_turn(board: Board, width: int) -> str:
    if active := board.find(board.turn):
        return f"{short_name(active.name, width // 5)}'s turn"
    return "The GM acts" if board.hidden_turn else ""


def _facts(board: Board) -> list[list[Line]]:
    """From the fullest to the barest."""
    day: list[Line] = [(plain(f"Day {board.day}"),)]
    now: list[Line] = [(plain(f"Round {board.round}"),)] if board.round else day
    both = [*now, *day] if board.round else day
    system: list[Line] = [(faint(board.settings.system),)]
    party: list[Line] = []
    resolve: list[Line] = []
    if points := board.party_resolve:
        figures = (f"{points[0]}/{points[1]}", "resolve")
        party, resolve = [(plain("Party Resolve "), figures)], [(plain("Resolve "), figures)]
    return [
        system + both + party,
        system + both + resolve,
        system + now + resolve,
        system + now,
        now,
    ]
