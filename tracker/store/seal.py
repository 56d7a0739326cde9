"""A file's bytes and its tables. Every file ends with a seal: its format, and a checksum."""

import zlib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from tracker.store.faults import Damaged, too_new
from tracker.store.files import read_bytes

FORMAT = 2
Tables = dict[str, dict[str, Any]]
RawTables = dict[str, dict[str, Raw]]  # A document is decoded only when it is wanted.

_SEAL = b',"seal":'
_split = msgspec.json.Decoder(RawTables).decode


def sealed(tables: Tables) -> bytes:
    body = msgspec.json.encode(tables)
    seal = {"1": {"format": FORMAT, "crc32": zlib.crc32(body)}}
    return b"".join([body[:-1], _SEAL, msgspec.json.encode(seal), b"}"])


def unsealed(path: Path, content: bytes) -> tuple[RawTables, int]:
    """The tables in today's format, and the format that the file is in."""
    content = content.removeprefix(b"\xef\xbb\xbf")
    try:
        tables = _split(content)
        seal = msgspec.json.decode(tables.pop("seal")["1"])
        version = seal["format"]
        if version > FORMAT:
            raise too_new(path, f"is in format {version}, newer than this tracker's {FORMAT}")
        is_whole = version in range(1, FORMAT + 1) and _matches(content, seal.get("crc32"))
    except (ValueError, RecursionError) as error:
        raise Damaged(path, f"is damaged ({error})" if content else "is empty") from error
    except (LookupError, TypeError) as error:
        raise Damaged(path, "is damaged (its format version is missing)") from error
    if not is_whole:
        raise Damaged(path, "was changed outside the tracker (its checksum does not match)")
    if version != FORMAT:
        from tracker.store.migrations import upgraded

        tables = upgraded(tables, int(version))
    return tables, version


def resplit(content: bytes) -> RawTables:
    """Of what has just been sealed."""
    tables = _split(content)
    del tables["seal"]
    return tables


def _matches(content: bytes, checksum: object) -> bool:
    """The checksum is of the values, so an editor's spacing or line ends do not matter."""
    as_written = zlib.crc32(b"}", zlib.crc32(memoryview(content)[: content.rfind(_SEAL)]))
    if checksum == as_written:
        return True
    tables = msgspec.json.decode(content)
    del tables["seal"]
    return checksum == zlib.crc32(msgspec.json.encode(tables))


def read_tables(path: Path) -> RawTables:
    content = read_bytes(path)
    if content is None:
        raise Damaged(path, "is missing")
    return unsealed(path, content)[0]
