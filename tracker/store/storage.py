"""A TinyDB storage whose file is always whole: the old one, or the new one."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb import Storage

from tracker.store.faults import Damaged, StoreFault

FORMAT = 1
Tables = dict[str, dict[str, Any]]


class AtomicStorage(Storage):
    """Collects TinyDB's writes in memory, so that an action is one commit."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def read(self) -> Tables:
        return self._tables

    def write(self, data: Tables) -> None:
        self._tables = data


def sealed(tables: Tables) -> bytes:
    """The tables as JSON, then a `seal` table with the format version and their checksum."""
    body = msgspec.json.encode(tables)
    seal = {"1": {"format": FORMAT, "crc32": zlib.crc32(body)}}
    return b'%b,"seal":%b}' % (body[:-1], msgspec.json.encode(seal))


def unsealed(path: Path, content: bytes) -> Tables:
    """The checksum is of the values, so an editor's spacing, line ends or BOM do not matter."""
    try:
        tables = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=Tables)
        seal = tables.pop("seal")["1"]
        version, checksum = seal["format"], seal.get("crc32")
        is_newer = version > FORMAT
    except (ValueError, RecursionError) as error:
        raise Damaged(path, f"is damaged ({error})" if content else "is empty") from error
    except (LookupError, TypeError) as error:
        raise Damaged(path, "is damaged (its format version is missing)") from error
    if is_newer:
        raise StoreFault(
            f"{path} is in format {version}, which is newer than this tracker's {FORMAT}."
            " It is left untouched. Upgrade the tracker to open it."
        )
    if version != FORMAT or checksum != zlib.crc32(msgspec.json.encode(tables)):
        raise Damaged(path, "was changed outside the tracker (its checksum does not match)")
    return tables


def read_bytes(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoreFault(f"{path} cannot be read: {error.strerror}.") from error


def read_tables(path: Path) -> Tables:
    content = read_bytes(path)
    if content is None:
        raise Damaged(path, "is missing")
    return unsealed(path, content)


def write_atomically(
    path: Path, content: bytes, before_replacing: Callable[[], None] | None = None
) -> None:
    """Call with the campaign's lock held: every write shares one temporary name."""
    temporary = path.with_name("saving.tmp")
    try:
        with open(temporary, "wb", opener=_for_owner_only) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if before_replacing:
            before_replacing()
        os.replace(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
