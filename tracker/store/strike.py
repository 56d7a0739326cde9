"""Taking one entry out of the history: rewind, then replay the rest with the same dice."""

from itertools import islice
from typing import Union

import msgspec

from tracker.rules import engine
from tracker.rules.core.moves import Move
from tracker.rules.core.problems import Problem, Refusal
from tracker.rules.core.state import NO_LIBRARY
from tracker.rules.engine import World
from tracker.rules.history import SECRET_MARK, Entry, Summary, every, is_secret
from tracker.rules.library.moves import LibraryMove
from tracker.rules.roster.events import Joined
from tracker.rules.roster.moves import Add
from tracker.store.patches import patched
from tracker.store.save import Save

REACH = 200

_LOST = "The history that this strike would replay is lost."


class Blocked(Exception):
    """A later entry would not come out the same."""

    def __init__(self, n: int, how: str, refusal: Problem | None = None) -> None:
        self.n, self.how, self.refusal = n, how, refusal


def entry_to_strike(save: Save, label: str) -> Entry:
    head = save.head
    last = head.secrets if is_secret(label) else head.last_number
    if int(label.removeprefix(SECRET_MARK)) > last:
        raise Refusal(f"There is no entry {label} yet.")
    searched = 0
    for entry in islice(save.entries(head.at), REACH):
        if entry.label == label:
            return entry
        searched += 1
    if searched < min(head.at, REACH):
        raise Refusal(_LOST)
    raise Refusal(f"Only the last {REACH} entries can be struck.")


def without_entry(save: Save, target: Entry) -> tuple[World, World, dict[int, Summary]]:
    """The world now, the world had the entry not happened, and the later entries that differ."""
    n = target.n
    entries = _entries_to_replay(save, n)
    struck = {entry.strikes for entry in entries}
    if n in struck:
        raise Refusal(f"Entry {target.label} is struck already.")
    if target.strikes:
        raise Refusal(f"Entry {target.label} is itself a strike. Only undo takes one back.")
    moves = {entry.n: _move_of(entry) for entry in entries if entry.strikes is None}
    needs_library = any(isinstance(move, LibraryMove) for move in moves.values())
    now = World(save.head.game, save.library() if needs_library else NO_LIBRARY)
    world = patched(now, *(entry.back for entry in reversed(entries)))

    revised_before = {
        number: summary for entry in entries for number, summary in entry.revised.items()
    }
    revised = {}
    for entry in entries:
        if entry.n in moves and entry.n not in struck and entry.n != n:
            try:
                world, summary = _replay(world, entry, moves[entry.n])
            except Problem as problem:
                raise Blocked(entry.n, "be refused", problem) from problem
            if summary != revised_before.get(entry.n, entry.summary):
                revised[entry.n] = summary
    return now, world, revised


def _entries_to_replay(save: Save, n: int) -> list[Entry]:
    """Oldest first. An earlier strike that reached further back is replayed from its own start."""
    entries, first = [], n
    for entry in save.entries(save.head.at):
        entries.append(entry)
        first = min(first, entry.strikes or first)
        if entry.n == first:
            return entries[::-1]
    raise Refusal(_LOST)


def _move_of(entry: Entry) -> Move:
    move: Move = msgspec.convert(entry.move, Union[*every(Move, "moves")])
    if isinstance(move, Add):  # Copies keep their numbers, whatever is struck before them.
        names = tuple(event.who.name for event in entry.summary.events if isinstance(event, Joined))
        return Add(move.templates, names)
    return move


def _replay(world: World, entry: Entry, move: Move) -> tuple[World, Summary]:
    if (world.game.round, world.game.turn) != entry.during:
        raise Blocked(entry.n, "fall on another turn")
    faces = (face for _, face in entry.dice)
    outcome = engine.apply(world, move, lambda _: next(faces, 1), entry.next_id, entry.overruled)
    if outcome.dice != entry.dice:
        raise Blocked(entry.n, "need other dice")
    game = outcome.world.game
    return outcome.world, Summary(game.day, game.round, outcome.events)
