"""COUNT: how many copies, before the name (`3`, `3x`, `1d4`) or after it (`x3`)."""

from tracker.language.reader import Reader, Word
from tracker.rules.core import limits
from tracker.rules.core.notation import Amount, bounds, read_amount, tree_of
from tracker.rules.core.problems import Mistake, quoted

_TIMES = "x\u00d7"


def is_count_after(word: Word) -> bool:
    count = word.keyword.strip(_TIMES)
    return len(count) == len(word.raw) - 1 and count[:1].isdigit() and Word(count, 0).is_amount


def read_count_before(reader: Reader) -> Amount | None:
    reader.expect("how many")
    word = reader.peek()
    if word is None:
        return None
    text = word.keyword.strip(_TIMES) if len(word.raw) < limits.NOTATION_LENGTH else ""
    is_the_name = not text[:1].isdigit() and word.end == len(reader.line.rstrip())
    if not Word(text, 0).is_amount or (is_the_name and not word.is_number):
        return None
    reader.take("how many")
    text = reader.with_spaced_terms(text)
    reader.skip(*_TIMES)
    return _checked(reader, text)


def read_count_after(reader: Reader) -> Amount | None:
    word = reader.peek()
    if word is None or not is_count_after(word):
        return None
    return _checked(reader, reader.take("how many").keyword.strip(_TIMES))


def _checked(reader: Reader, text: str) -> Amount:
    count = read_amount(text, "How many", 1, limits.CREATURES)
    if bounds(tree_of(count))[0] < 1:
        raise Mistake(f"How many must be at least 1, and {quoted(text)} could be less.")
    reader.note(f"how many {count}")
    return count
