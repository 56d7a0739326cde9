"""Mending a damaged campaign, without destroying the evidence."""

import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import msgspec

from tracker.rules.core.state import NO_LIBRARY, Library
from tracker.store import backups, pages
from tracker.store.faults import Damaged, StoreFault
from tracker.store.files import files_in, write_durably
from tracker.store.patches import merged, parts_of
from tracker.store.save import Save
from tracker.store.seal import read_tables
from tracker.store.upgrade import upgrade

MOST_NAMED = 10


def restore(folder: Path, with_names: bool = False) -> list[str]:
    """Returns what was done. What the library held is secret, and named only if asked for."""
    save = Save(folder)
    with save.locked():
        done = _mend_live_file(save) + _mend_pages(save) + _mend_blocks(save)
        done += _mend_library(save, with_names)
    if not done:
        raise StoreFault(f"{save.live} is not damaged, so nothing was restored. To go back: undo")
    return done


def _kept(path: Path) -> list[str]:
    copy = backups.keep_damaged(path)
    return [f"Kept the damaged file as {copy}."] if copy else []


def _mend_live_file(save: Save) -> list[str]:
    with suppress(Damaged):
        save.refresh()
        return []
    backup = next(iter(backups.good_ones(save.folder)), None)
    if backup is None:
        raise StoreFault(f"There is no good backup in {save.folder}. Nothing was changed.")
    done = _kept(save.live)
    write_durably(save.live, backup.read_bytes())
    save.refresh()
    return [*done, f"Went back to {backup.name}, which ends at log entry {save.head.last_number}."]


def _mend_pages(save: Save) -> list[str]:
    done = []
    for name, older in pairwise([*pages.chain(save.folder, save.head.older), None]):
        assert name is not None
        try:
            pages.read(save.folder, name)
        except Damaged as damage:
            done += _kept(damage.path)
            pages.write_empty(save.folder, name, older)
            done.append("The game is whole. That page of the log is lost, and undo stops there.")
    return done


def _mend_blocks(save: Save) -> list[str]:
    done, store = [], save.blocks
    for name in sorted(store.names()):
        both = [store.folder / name, store.copies / name]
        good = [path for path in both if _is_whole(path)]
        for path in set(both) - set(good):
            done += _kept(path)
            if good:
                write_durably(path, good[0].read_bytes())
                done.append(f"Mended {path} from its copy.")
            else:
                path.unlink(missing_ok=True)
    if lost := _blocks_named(save.folder) - store.all_ids():
        store.give_up_on(lost)
        bearers = [each.name for each in save.head.game.lineup if each.block.id in lost]
        done.append(f"Stat blocks that are lost, and now empty: {len(lost):,}.")
        if bearers:  # They are counted, since some may be hidden.
            done.append(f"Creatures on the board that had one of them: {len(bearers):,}.")
    return done


def _is_whole(path: Path) -> bool:
    with suppress(Damaged):
        read_tables(path)
        return True
    return False


def _blocks_named(folder: Path) -> set[str]:
    files = [*files_in(folder), *files_in(folder / pages.FOLDER)]
    block_id = re.compile(rb'"block": *"([0-9a-f]+)"')
    whole = (path.read_bytes() for path in files if _is_whole(path))
    return {found.decode() for content in whole for found in block_id.findall(content)}


def _mend_library(save: Save, with_names: bool) -> list[str]:
    try:
        save.library()
        return []
    except Damaged as damage:
        done, damaged = _kept(damage.path), damage.path
    if save.is_outdated:
        upgrade(save)
    save.set_aside_newer_backups()
    library, said = _rebuilt_library(save, with_names)
    save.commit(save.head, library=library)
    if damaged.name != save.head.library:
        damaged.unlink(missing_ok=True)
    return done + said


def _rebuilt_library(save: Save, with_names: bool) -> tuple[Library, list[str]]:
    changes, readable = {}, set()
    for entry in save.entries(save.head.at):
        readable.add(entry.n)
        if change := parts_of(entry.forward).get("library"):
            changes[entry.n] = msgspec.json.decode(change)
    lost = set(range(1, save.head.at + 1)) - readable
    base, since, source = _best_backup(save) if lost else (NO_LIBRARY, 0, "")
    document = msgspec.json.decode(save.blocks.encode(base))
    for n in sorted(changes):
        if n > since:
            document = merged(document, changes[n])
    library, partial = _whole_entries(document, save)

    sources = f"{source} and the history" if source else "the history"
    gap = sum(n > since for n in lost)
    if not gap and not partial:
        return library, [f"Rebuilt the library from {sources}."]
    said = [
        f"Rebuilt what could be of the library from {sources}.",
        f"Whatever was defined, prepared or imported in {gap:,} lost entries of the log is lost.",
        f"Monsters left: {len(library.monsters):,}. Encounters left: {len(library.encounters):,}.",
    ]
    if partial and with_names:
        more = f" and {len(partial) - MOST_NAMED:,} more" if partial[MOST_NAMED:] else ""
        said.append(f"Known to be lost: {', '.join(partial[:MOST_NAMED])}{more}.")
    return library, said


def _best_backup(save: Save) -> tuple[Library, int, str]:
    """The newest library that a backup still has, the entry that it is as of, and whose it is."""
    for path, marks in backups.good_ones(save.folder).items():
        if marks.library:
            with suppress(Damaged):
                return save.read_library(marks.library), marks.at, path.name
    return NO_LIBRARY, 0, ""


def _whole_entries(document: dict[str, dict[str, object]], save: Save) -> tuple[Library, list[str]]:
    """And the keys of those of which only a later change is left."""
    partial = []
    for entries in document.values():
        for key, entry in list(entries.items()):
            if not (isinstance(entry, dict) and "name" in entry):
                partial.append(key)
                del entries[key]
    return save.decode(save.blocks.encode(document), Library), partial
