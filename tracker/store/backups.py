"""Rolling backups of the live file, and the files that only they still need."""

import os
import time
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from tracker.store import pages
from tracker.store.faults import StoreFault
from tracker.store.files import files_in, link_or_copy, replace_file, write_durably
from tracker.store.head import Bookmarks, bookmarks_of

LIVE = "campaign.json"
BACKUP = "backup-"
PREVIOUS = f"{BACKUP}previous.json"
SET_ASIDE = "set-aside-"
OLDER_BACKUPS = 3


def keep_previous(folder: Path) -> None:
    with suppress(OSError):  # With room for one more file, it goes to the action.
        link_or_copy(folder / LIVE, folder / PREVIOUS)


def keep_older(folder: Path, content: bytes) -> None:
    """The commit that follows syncs the folder."""
    slots = [folder / f"{BACKUP}{slot + 1}.json" for slot in range(OLDER_BACKUPS)]
    stalest = min(slots, key=lambda path: path.stat().st_mtime_ns if path.exists() else 0)
    replace_file(stalest, content)


def good_ones(folder: Path, prefix: str = BACKUP) -> dict[Path, Bookmarks]:
    """Newest first."""
    found = {}
    for path in files_in(folder, prefix):
        with suppress(StoreFault):
            found[path] = bookmarks_of(path)
    return dict(sorted(found.items(), key=lambda item: -item[1].saves))


def set_aside(backups: list[Path]) -> None:
    """They are of a game that was left, which `restore` must not pick."""
    stamp = _stamp()
    for place, path in enumerate(backups, start=1):
        path.replace(path.with_name(f"{SET_ASIDE}{stamp}-{place}.json"))


def keep_damaged(path: Path) -> Path | None:
    """The copy does not end in .json, since TinyDB could not open it."""
    if not path.exists():
        return None
    copy = path.with_suffix(f".damaged-{_stamp()}")
    write_durably(copy, path.read_bytes())
    return copy


def _stamp() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"


def drop_unused_libraries(folder: Path, live: Bookmarks) -> None:
    """History holds each change to the library, so only the live file and backups need one."""
    with suppress(OSError, StoreFault):
        holders = [live, *good_ones(folder).values(), *good_ones(folder, SET_ASIDE).values()]
        for library in files_in(folder, "library-"):
            if all(holder.library != library.name for holder in holders):
                library.unlink()


def drop_orphaned_pages(folder: Path, live: Bookmarks, start: int) -> bool:
    """Of those that begin at that entry or later. Returns whether a backup still needs any."""

    def pages_of(*holders: Bookmarks) -> set[str]:
        chains = (pages.chain(folder, holder.older) for holder in holders)
        return {name for chain in chains for name in takewhile(is_late, chain)}

    def is_late(name: str) -> bool:
        return pages.first_entry(name) >= start

    with suppress(OSError, StoreFault):
        firsts = map(pages.first_entry, pages.chain(folder, live.older))
        if live.older and not any(first <= start for first in firsts):
            return False  # A damaged page hides those before it, which may be in use.
        in_use = pages_of(live, *good_ones(folder, SET_ASIDE).values())
        needed = in_use | pages_of(*good_ones(folder).values())
        for path in files_in(folder / pages.FOLDER):
            if path.name[:7].isdigit() and is_late(path.name) and path.name not in needed:
                path.unlink()
        return needed != in_use
    return True
