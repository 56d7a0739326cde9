"""Taking one entry out of the history: rewind, then replay the rest with the same dice."""

from itertools import islice

from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import NO_LIBRARY
from tracker.rules.engine import World
from tracker.rules.history import SECRET_MARK, STRIKE_REACH, Entry, Summary, is_secret
from tracker.rules.library.moves import LibraryMove
from tracker.store.patches import patched
from tracker.store.replay import check_older_rules, move_of, replay
from tracker.store.save import Save

_LOST = "The history that this strike would replay is lost."


def entry_to_strike(save: Save, label: str) -> Entry:
    head = save.head
    last = head.secrets if is_secret(label) else head.last_number
    if int(label.removeprefix(SECRET_MARK)) > last:
        raise Refusal(f"There is no entry {label} yet.")
    reached = head.at + 1
    for entry in islice(save.entries(head.at), STRIKE_REACH):
        if entry.n != reached - 1:
            break
        if entry.label == label:
            return entry
        reached = entry.n
    if reached > max(1, head.at + 1 - STRIKE_REACH):
        raise Refusal(_LOST)
    raise Refusal(f"Only the last {STRIKE_REACH} entries can be struck.")


def without_entry(save: Save, target: Entry) -> tuple[World, World, dict[int, Summary]]:
    """The world now, the world had the entry not happened, and the later entries that differ."""
    entries = _entries_to_replay(save, target.n)
    struck = {entry.strikes for entry in entries}
    if target.n in struck:
        raise Refusal(f"Entry {target.label} is struck already.")
    if target.strikes:
        raise Refusal(f"Entry {target.label} is itself a strike. Only undo takes one back.")
    moves = {entry.n: move_of(entry, save) for entry in entries if entry.strikes is None}
    needs_library = any(isinstance(move, LibraryMove) for move in moves.values())
    now = World(save.head.game, save.library() if needs_library else NO_LIBRARY)
    world = World(*patched(now, save.blocks, *(entry.back for entry in reversed(entries))))
    moves = {n: move for n, move in moves.items() if n not in struck and n != target.n}
    as_worded_today = check_older_rules(world, entries, moves, save)

    logged = {n: summary for entry in entries for n, summary in entry.revised.items()}
    revised = {}
    for entry in entries:
        if entry.n in moves:
            world, summary = replay(world, entry, moves[entry.n])
            if entry.n not in logged and summary == as_worded_today.get(entry.n):
                continue
            if entry.n > target.n and summary != logged.get(entry.n, entry.summary):
                revised[entry.n] = summary
    return now, world, revised


def _entries_to_replay(save: Save, n: int) -> list[Entry]:
    """Oldest first. An earlier strike that reached further back is replayed from its own start."""
    entries: list[Entry] = []
    first = n
    for entry in save.entries(save.head.at):
        if entry.n != save.head.at - len(entries):
            break
        entries.append(entry)
        first = min(first, entry.strikes or first)
        if entry.n == first:
            return entries[::-1]
    raise Refusal(_LOST)
