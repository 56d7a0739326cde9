"""Taking one entry out of the history: rewind, then replay the rest with the same dice."""

from typing import Union

import msgspec

from tracker.rules import engine
from tracker.rules.engine import World
from tracker.rules.events import Joined, kinds_of
from tracker.rules.history import Entry, Told
from tracker.rules.moves import Add, LibraryMove, Move
from tracker.rules.problems import Problem, Refusal
from tracker.rules.state import NO_LIBRARY
from tracker.store.patches import patched
from tracker.store.save import Save

REACH = 200


class Blocked(Exception):
    """A later entry would not come out the same."""

    def __init__(self, entry: int, how: str, refusal: Problem | None = None) -> None:
        self.entry, self.how, self.refusal = entry, how, refusal


def without_entry(save: Save, n: int) -> tuple[World, World, dict[int, Told]]:
    """The world now, the world had entry `n` not happened, and the later entries that differ."""
    entries = _entries_to_replay(save, n)
    struck = {entry.strikes for entry in entries}
    if n in struck:
        raise Refusal(f"Entry {n} is struck already.")
    if any(entry.n == n and entry.strikes for entry in entries):
        raise Refusal(f"Entry {n} is itself a strike. Only undo takes one back.")
    moves = {entry.n: _move_of(entry) for entry in entries if entry.strikes is None}
    needs_library = any(isinstance(move, LibraryMove) for move in moves.values())
    now = World(save.head.game, save.library() if needs_library else NO_LIBRARY)
    world = patched(now, *(entry.back for entry in reversed(entries)))

    retold_before = {number: told for entry in entries for number, told in entry.retold.items()}
    retold = {}
    for entry in entries:
        if entry.n in moves and entry.n not in struck and entry.n != n:
            try:
                world, told = _replay(world, entry, moves[entry.n])
            except Problem as problem:
                raise Blocked(entry.n, "be refused", problem) from problem
            if told != retold_before.get(entry.n, entry.told):
                retold[entry.n] = told
    return now, world, retold


def _entries_to_replay(save: Save, n: int) -> list[Entry]:
    """Oldest first. An earlier strike that reached further back is replayed from its own start."""
    at = save.head.at
    if n > at:
        raise Refusal(f"There is no entry {n}. The log ends at {at}.")
    if n <= at - REACH:
        raise Refusal(f"Only the last {REACH} entries can be struck: from {at - REACH + 1} on.")
    entries, first = [], n
    for entry in save.entries(at):
        entries.append(entry)
        first = min(first, entry.strikes or first)
        if entry.n == first:
            return entries[::-1]
    raise Refusal(f"The history before entry {at - len(entries) + 1} is lost.")


def _move_of(entry: Entry) -> Move:
    move: Move = msgspec.convert(entry.move, Union[*kinds_of(Move)])
    if isinstance(move, Add):  # Copies keep their numbers, whatever is struck before them.
        names = tuple(event.who.name for event in entry.told.events if isinstance(event, Joined))
        return Add(move.sheets, names)
    return move


def _replay(world: World, entry: Entry, move: Move) -> tuple[World, Told]:
    if (world.game.round, world.game.turn) != entry.during:
        raise Blocked(entry.n, "fall on another turn")
    faces = (face for _, face in entry.dice)
    outcome = engine.apply(world, move, lambda _: next(faces, 1), entry.next_id, entry.overruled)
    if outcome.dice != entry.dice:
        raise Blocked(entry.n, "need other dice")
    game = outcome.world.game
    return outcome.world, Told(game.day, game.round, outcome.events)
