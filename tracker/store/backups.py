"""Rolling backups of the live file, and going back to one."""

import os
import time
from contextlib import suppress
from pathlib import Path

from tracker.store.faults import StoreFault
from tracker.store.storage import read_tables, write_atomically

LIVE = "campaign.json"
PREVIOUS = "backup-previous.json"
OLDER_BACKUPS = 3


def backups_in(folder: Path) -> list[Path]:
    return list(folder.glob("backup-*.json"))


def keep_previous(folder: Path) -> None:
    """A hard link, so the backup that is one action old costs no writing."""
    with suppress(OSError):  # The first save has none to keep, and FAT has no links.
        (folder / PREVIOUS).unlink(missing_ok=True)
        os.link(folder / LIVE, folder / PREVIOUS)


def keep_older(folder: Path, content: bytes) -> None:
    slots = [folder / f"backup-{slot + 1}.json" for slot in range(OLDER_BACKUPS)]
    stalest = min(slots, key=lambda path: path.stat().st_mtime_ns if path.exists() else 0)
    write_atomically(stalest, content)


def drop_unused_libraries(folder: Path) -> None:
    """History holds each change to the library, so only the live file and backups need one."""
    with suppress(OSError):
        in_use = b"".join(path.read_bytes() for path in [folder / LIVE, *backups_in(folder)])
        for library in folder.glob("library-*.json"):
            if library.name.encode() not in in_use:
                library.unlink()


def newest_good(folder: Path) -> Path:
    saves = {}
    for path in backups_in(folder):
        with suppress(StoreFault):
            saves[path] = read_tables(path)["campaign"]["1"]["saves"]
    if not saves:
        raise StoreFault(f"There is no good backup in {folder}. Nothing was changed.")
    return max(saves, key=saves.__getitem__)


def keep_damaged(path: Path) -> Path | None:
    """The copy does not end in .json, since TinyDB could not open it."""
    if not path.exists():
        return None
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    copy = path.with_suffix(f".damaged-{stamp}")
    write_atomically(copy, path.read_bytes())
    return copy
