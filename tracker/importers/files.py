"""Opening the files of an import. The format is told by the content, not the name."""

import math
import re
from collections.abc import Iterable
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from tracker.importers.cells import reading
from tracker.importers.haul import Haul
from tracker.importers.monster_files import read_json
from tracker.importers.sheets import read_sheet
from tracker.rules.core.problems import Mistake, Problem

MOST_MEGABYTES = 64

# A sheet is too short for telling Latin code pages apart: each further one garbles Western names.
_CODE_PAGES = {"cp1252": "Western", "cp1251": "Cyrillic", "cp1253": "Greek"}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", *_CODE_PAGES]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx, ods and numbers; xls.
_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{"\]])')


def read_all(paths: Iterable[str], monsters: bool) -> Haul:
    haul = Haul()
    try:
        for path in paths:
            haul.file = Path(path).name or path
            with reading(haul.file):
                _read_file(Path(path), haul, monsters)
    except Mistake as mistake:
        raise Problem(f"{mistake.reason} Nothing was imported.") from mistake
    return haul


def _read_file(path: Path, haul: Haul, monsters: bool) -> None:
    text, found_before = _text_of(path, haul), haul.found
    if _JSON.match(text):
        read_json(text, haul)
    else:
        read_sheet(text, haul, monsters)
    if haul.found == found_before:
        raise Mistake("It holds no creatures or encounters.")


def _text_of(path: Path, haul: Haul) -> str:
    most = MOST_MEGABYTES * 2**20
    try:
        with path.expanduser().open("rb") as file:
            content = file.read(most + 1)
    except (OSError, RuntimeError) as error:
        raise Mistake(f"{getattr(error, 'strerror', error)}.") from error
    if len(content) > most:
        raise Mistake(f"A file can have at most {MOST_MEGABYTES} MB.")
    if content.startswith(_WORKBOOKS):
        raise Mistake("It is a workbook or an archive. Save the sheet as CSV, and import that.")
    # Odd names are no sign of a wrong encoding, so no reading is too messy.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    text = min(readings, key=_unlikeliness, default=None)
    if text is None:
        raise Mistake("It is not text. Save it as CSV in UTF-8.")
    if not str(text).strip():
        raise Mistake("It is empty.")
    if "utf_8" not in text.could_be_from_charset and (script := _CODE_PAGES.get(text.encoding)):
        haul.note(f"read as {script} text. If a name is wrong, undo and save it as CSV UTF-8")
    return str(text)


def _unlikeliness(text: CharsetMatch) -> tuple[bool, bool]:
    """What reads as UTF-8 is UTF-8, unless its lines end as in UTF-16."""
    return "\n\0" in str(text), "utf_8" not in text.could_be_from_charset
