"""The history from its start, a stretch at a time, so that a long log need not wait for its end."""

from collections.abc import Callable, Iterator

from tracker.rules.history import STRIKE_REACH, Entry
from tracker.store.faults import Damaged
from tracker.store.save import Save

STRETCH = 500


def stretches(
    save: Save, on_damage: Callable[[Damaged], None]
) -> Iterator[tuple[list[Entry], list[Entry]]]:
    """Oldest first: some entries, and the later strikes that could touch them."""
    waiting: list[Entry] = []
    for page, span in reversed(list(save.spans(save.head.at))):
        try:
            waiting += save.entries_in(page, span)
        except Damaged as damage:
            on_damage(damage)
        while len(waiting) >= STRETCH + STRIKE_REACH:
            ready, waiting = waiting[:STRETCH], waiting[STRETCH:]
            yield ready, [entry for entry in waiting[:STRIKE_REACH] if entry.strikes]
    yield waiting, []
