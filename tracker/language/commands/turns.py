"""Commands for the order and the turn."""

from tracker.language import who
from tracker.language.reader import Reader
from tracker.rules.core.fields import read_count
from tracker.rules.core.problems import Refusal
from tracker.rules.turns.moves import Reorder, SetInitiative, Start


def initiative(reader: Reader) -> SetInitiative:
    """A plus adds to the count. A minus is part of one, since counts can be negative."""
    ids = who.read_several(reader)
    reader.expect("the count: a number, or dice such as d20+5")
    text = reader.with_spaced_terms(reader.take("the count").raw)
    count = read_count(text)
    reader.note(f"count {text}")
    return SetInitiative(ids, count, text.startswith("+"))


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


def start(reader: Reader) -> Start:
    if reader.flag("surprised"):
        return Start(who.read_several(reader, "who is surprised: party, foes or names"))
    return Start()
