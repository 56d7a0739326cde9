"""Keeping what was undone, when a move that changes nothing is logged before it."""

from itertools import takewhile

from msgspec.structs import replace

from tracker.rules.history import SECRET_MARK, STRIKE_REACH, Entry, is_secret
from tracker.rules.record.events import Struck
from tracker.store.faults import Damaged
from tracker.store.save import Save


def undone_after(new: Entry, save: Save) -> list[Entry]:
    """The entries that redo can reach, oldest first, renumbered to follow that one."""
    top = save.head.top
    try:
        undone = list(takewhile(lambda entry: entry.n >= new.n, save.entries(top)))
    except Damaged:
        return []
    if len(undone) != top - new.n + 1:
        return []
    moved = (_moved_on(entry, new) for entry in reversed(undone))
    # The log looks no further ahead than that for a strike.
    return list(takewhile(lambda each: each.n - (each.strikes or each.n) <= STRIKE_REACH, moved))


def _moved_on(entry: Entry, new: Entry) -> Entry:
    def place(n: int) -> int:
        return n + 1 if n >= new.n else n

    def relabelled(label: str) -> str:
        if is_secret(label) != is_secret(new.label):
            return label
        number = int(label.removeprefix(SECRET_MARK)) + 1
        return f"{SECRET_MARK}{number}" if is_secret(label) else str(number)

    entry = replace(entry, n=entry.n + 1, label=relabelled(entry.label))
    if entry.strikes is None or entry.strikes < new.n:
        events = entry.summary.events
    else:
        events = tuple(
            Struck(relabelled(event.label)) if isinstance(event, Struck) else event
            for event in entry.summary.events
        )
    return replace(
        entry,
        summary=replace(entry.summary, events=events),
        strikes=entry.strikes and place(entry.strikes),
        revised={place(n): summary for n, summary in entry.revised.items()},
    )
