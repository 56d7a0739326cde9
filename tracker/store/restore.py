"""Mending a damaged campaign, without destroying the evidence."""

from contextlib import suppress
from pathlib import Path

from msgspec import ValidationError

from tracker.rules.core.state import NO_LIBRARY, Game, Library
from tracker.rules.engine import World
from tracker.store import archive, backups
from tracker.store.faults import Damaged, StoreFault
from tracker.store.patches import patched
from tracker.store.save import Save
from tracker.store.storage import write_atomically


def restore(folder: Path) -> list[str]:
    """Returns what was done."""
    save, done = Save(folder), []
    with save.locked():
        try:
            save.refresh()
        except Damaged:
            backup = backups.newest_good(folder)
            done += _kept(save.live)
            write_atomically(save.live, backup.read_bytes())
            save.refresh()
            last = save.head.last_number
            done.append(f"Went back to {backup.name}, which ends at log entry {last}.")
        if page := archive.damaged_page(folder, save.head.older):
            done += _kept(page)
            archive.end_history_at(page)
            done.append("The game is whole. The log and undo now begin after that page.")
        try:
            save.library()
        except Damaged as damage:
            library = _library_from_history(save)
            done += _kept(damage.path)
            save.commit(save.head, library=library)
            damage.path.unlink(missing_ok=True)
            done.append("Rebuilt the library from the history.")
    if not done:
        raise StoreFault(f"{save.live} is not damaged, so nothing was restored. To go back: undo")
    return done


def _kept(path: Path) -> list[str]:
    copy = backups.keep_damaged(path)
    return [f"Kept the damaged file as {copy}."] if copy else []


def _library_from_history(save: Save) -> Library:
    changes = [e.forward["library"] for e in save.entries(save.head.at) if "library" in e.forward]
    world = World(Game(), NO_LIBRARY)
    for change in reversed(changes):
        with suppress(ValidationError):  # It changes an entry whose history is lost.
            world = patched(world, {"library": change})
    return world.library
