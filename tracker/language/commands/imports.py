"""The command that reads files."""

from tracker.language.reader import Reader
from tracker.language.requests import ImportFiles
from tracker.rules.core.problems import quoted


def import_files(reader: Reader) -> ImportFiles:
    paths, options = list[str](), set[str]()
    while reader.peek() or not paths:
        if option := reader.keyword("--dry-run", "--monsters"):
            options.add(option)
            reader.note(option)
        else:
            reader.expect("a CSV, TSV or JSON file")
            paths.append(reader.take("a file").text)
            reader.note(quoted(paths[-1]))
    reader.keyword("--dry-run", "--monsters")
    return ImportFiles(tuple(paths), "--monsters" in options, "--dry-run" in options)
