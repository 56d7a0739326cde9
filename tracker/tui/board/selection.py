"""The cursor, the row picked by digits, and the marks. All are held by id, never by row."""

from msgspec import Struct

from tracker.audience.board import Board
from tracker.language.scope import Picked
from tracker.view.layout.initiative import Pointer


class Selection(Struct):
    cursor: int | None = None  # None follows the turn.
    digits: str = ""
    by_digits: bool = False
    marked: tuple[int, ...] = ()
    halved: tuple[int, ...] = ()
    turn: tuple[int | None, ...] = ()

    @property
    def has_picked(self) -> bool:
        return self.cursor is not None or bool(self.marked)

    def follow(self, board: Board) -> None:
        turn = (board.round, board.turn, board.hidden_turn)
        # A row picked by digits is kept, in case another terminal moves the turn in mid-command.
        if (turn != self.turn and not self.by_digits) or board.find(self.cursor) is None:
            self.cursor = None
        self.turn = turn
        self.marked = tuple(each for each in self.marked if board.find(each))
        self.halved = tuple(each for each in self.halved if each in self.marked)

    def target(self, board: Board) -> int | None:
        first = board.creatures[0].id if board.creatures else None
        return self.cursor or board.turn or board.hidden_turn or first

    def picked(self, board: Board, several: bool) -> Picked | None:
        if several and self.marked:
            return Picked(self.marked, self.halved)
        target = self.target(board)
        return None if target is None else Picked((target,))

    def pointer(self, board: Board) -> Pointer:
        return Pointer(self.target(board), self.marked, self.halved)

    def go_to(self, creature_id: int) -> None:
        self.cursor, self.by_digits = creature_id, False

    def move(self, board: Board, rows: int) -> None:
        if count := len(board.creatures):
            start = board.rows.get(self.target(board))
            row = min(rows, 0) % count if start is None else start + rows
            self.go_to(board.creatures[max(0, min(row, count - 1))].id)

    def type_digit(self, board: Board, digit: str) -> None:
        for digits in (self.digits + digit, digit):
            if 1 <= int(digits) <= len(board.creatures):
                self.cursor = board.creatures[int(digits) - 1].id
                self.digits, self.by_digits = digits, board.round is not None
                return
        self.digits = ""

    def toggle_mark(self, board: Board, half: bool) -> None:
        target = self.target(board)
        if target is None or board.find(target) is None:
            return
        was_so = target in self.marked and (target in self.halved) == half
        self.marked = tuple(each for each in self.marked if each != target)
        self.halved = tuple(each for each in self.halved if each != target)
        if not was_so:
            self.marked += (target,)
            self.halved += (target,) if half else ()

    def toggle_copies(self, board: Board) -> None:
        if creature := board.find(self.target(board)):
            copies = [each.id for each in board.copies_of(creature) if each.health != "dead"]
            others = tuple(each for each in self.marked if each not in copies)
            were_marked = len(others) + len(copies) == len(self.marked)
            self.marked = others if were_marked else (*others, *copies)
            self.halved = tuple(each for each in self.halved if each in self.marked)

    def release(self) -> None:
        """After an action, a row picked by digits lets go."""
        if self.by_digits:
            self.cursor, self.by_digits = None, False

    def unmark(self) -> None:
        self.marked = self.halved = ()
