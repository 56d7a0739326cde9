"""Commands for the order and the turn."""

from tracker.language import who
from tracker.language.reader import Reader
from tracker.rules.core import limits
from tracker.rules.core.problems import Refusal
from tracker.rules.turns.moves import Reorder, SetInitiative


def initiative(reader: Reader) -> SetInitiative:
    ids = who.read_several(reader)
    return SetInitiative(ids, reader.amount("the count", -limits.COUNT, limits.COUNT))


def reorder(reader: Reader) -> Reorder:
    mover = who.read_one(reader)
    up = reader.choice("a direction", ("up", "down")) == "up"
    # It passes the next creature that this viewer can see, or nothing would seem to happen.
    scope = reader.scope
    board = scope.board if mover in scope.board.rows else scope.truth()
    row = board.rows[mover] + (-1 if up else 1)
    if not 0 <= row < len(board.creatures):
        raise Refusal(f"That is the {'top' if up else 'bottom'} of the order already.")
    return Reorder(mover, board.creatures[row].id)
