"""Each change to the game as one commit with its history. Call these with the lock held."""

from msgspec.structs import replace

from tracker.audience.log import shows_nothing
from tracker.rules.core.dice import Die
from tracker.rules.core.events import Event
from tracker.rules.core.moves import Move
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import NO_LIBRARY
from tracker.rules.history import RULES, Entry, Summary
from tracker.rules.library.moves import LibraryMove
from tracker.rules.record.events import Struck
from tracker.store.head import Head
from tracker.store.patches import State, difference, is_empty, parts_of, patched
from tracker.store.save import Save


def play(save: Save, move: Move, die: Die, overrule: bool, asks: bool) -> Entry:
    from tracker.rules import engine  # Slow to load, and undo does without.

    head = save.head
    before = engine.World(*_state(save, with_library=isinstance(move, LibraryMove)))
    outcome = engine.apply(before, move, die, head.next_id, overrule, asks)
    entry = replace(
        _new_entry(save, before, outcome.world, outcome.events),
        move=save.blocks.encode(move),
        dice=outcome.dice,
        next_id=head.next_id,
        overruled=outcome.overruled,
        asks=asks,
        during=(before.game.round, before.game.turn),
    )
    entries = [entry]
    if head.top > head.at and is_empty(entry.forward):
        from tracker.store.redo import undone_after

        entries += undone_after(entry, save)
    _commit(save, replace(head, next_id=outcome.next_id), before, outcome.world, *entries)
    return entry


def step(save: Save, back: bool) -> Entry:
    """Undo or redo. Returns the entry that it was of."""
    head = save.head
    entry = save.entry(head.at if back else head.at + 1)
    if entry is None:
        raise Refusal(f"There is nothing to {'undo' if back else 'redo'}.")
    patch = entry.back if back else entry.forward
    before = _state(save, with_library="library" in parts_of(patch))
    moved = head.before(entry) if back else head.after(entry)
    _commit(save, moved, before, patched(before, save.blocks, patch))
    return entry


def strike(
    save: Save, target: Entry, before: State, after: State, revised: dict[int, Summary]
) -> None:
    """The last three are from `strike.without_entry`."""
    entry = _new_entry(save, before, after, (Struck(target.label),))
    _commit(save, save.head, before, after, replace(entry, strikes=target.n, revised=revised))


def _state(save: Save, with_library: bool) -> State:
    return save.head.game, save.library() if with_library else NO_LIBRARY


def _new_entry(save: Save, before: State, after: State, events: tuple[Event, ...]) -> Entry:
    game, _ = after
    return Entry(
        n=save.head.at + 1,
        label=save.head.next_label(secret=shows_nothing(events, game)),
        summary=Summary(game.day, game.round, events),
        back=difference(after, before, save.blocks),
        forward=difference(before, after, save.blocks),
        rules=RULES,
    )


def _commit(save: Save, head: Head, before: State, after: State, *entries: Entry) -> None:
    (_, old_library), (game, library) = before, after
    save.set_aside_newer_backups()
    save.commit(replace(head, game=game), entries, None if library is old_library else library)
