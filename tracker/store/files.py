"""Reading files, and writing them so that a kill or a power cut leaves the old or the new."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tracker.store.faults import unreadable

_CANNOT_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS)


def read_bytes(path: Path) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise unreadable(error, path) from error


def files_in(folder: Path, prefix: str = "") -> list[Path]:
    """The JSON files. Unlike `glob`, it does not take a folder it may not read for an empty one."""
    return [
        folder / name
        for name in names_in(folder)
        if name.startswith(prefix) and name.endswith(".json")
    ]


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise unreadable(error, folder) from error


def replace_file(
    path: Path, content: bytes, before_replacing: Callable[[], None] | None = None
) -> None:
    """Call with the campaign's lock held, since the temporary name is always the same."""
    temporary = f"{path}.tmp"
    try:
        with open(temporary, "wb", opener=for_owner_only) as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        if before_replacing:
            before_replacing()
        os.replace(temporary, path)
    except OSError:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def write_durably(path: Path, content: bytes) -> None:
    make_folder(path.parent)
    replace_file(path, content)
    sync_folder(path.parent)


def write_by_content(folder: Path, prefix: str, content: bytes) -> str:
    """Returns the name. Work that is done again after a kill leaves no second copy."""
    name = f"{prefix}-{digest(content)}.json"
    write_durably(folder / name, content)
    return name


def digest(content: bytes) -> str:
    from hashlib import sha256  # Slow to load, and most actions do without.

    return sha256(content).hexdigest()[:12]


def link_or_copy(source: Path, copy: Path) -> None:
    """A hard link costs no writing, but FAT and many network disks have none."""
    copy.unlink(missing_ok=True)
    try:
        os.link(source, copy)
    except OSError:
        replace_file(copy, source.read_bytes())


def sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # Its fsync stops at the drive's cache.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


def for_owner_only(path: str | Path, flags: int) -> int:
    return os.open(path, flags, 0o600)
