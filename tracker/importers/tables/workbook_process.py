"""A program for `workbooks`: a workbook on standard input, to its visible sheets' rows in JSON.

Its arguments are the most cells, characters and rows. Past one of them it ends with status 1.
"""

import datetime
import io
import json
import sys
from contextlib import suppress

MOST_MEMORY = 700 * 2**20


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def _sheets(content: bytes, cells: int, characters: int, rows: int) -> dict[str, object]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets: dict[str, object] = {}
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet, kept = workbook.get_sheet_by_name(about.name), list[object]()
        cells -= sheet.height * sheet.width
        if cells < 0:
            sys.exit(1)
        for number, values in enumerate(sheet.to_python(), start=(sheet.start or (0, 0))[0] + 1):
            texts = list(map(_text, values))
            characters -= sum(map(len, texts))
            if characters < 0:
                sys.exit(1)
            if any(map(str.strip, texts)) and len(kept) < rows:
                kept.append((number, texts))
        if kept:
            sheets[about.name] = kept
    return sheets


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # There is a lower cap already, or the system has none.
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def main() -> None:
    _cap_memory()
    try:
        result: object = {"sheets": _sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))}
    except (MemoryError, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine is no Exception.
        result = {"fault": str(error) or type(error).__name__}
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main()
