"""NAME: a new creature's name, and the entry that it stands for."""

from collections.abc import Callable, Iterable, Iterator

from tracker import bestiary
from tracker.language.counts import is_count_after
from tracker.language.fields import is_field
from tracker.language.reader import Reader, Word
from tracker.rules.core.fields import FIELD_WORDS, FIELDS
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.state import Template
from tracker.rules.core.values import name_key
from tracker.rules.roster.names import split_number
from tracker.rules.systems import SYSTEMS

_MOST_WORDS = 12
_MOST_CANDIDATES = 4


def ends_a_name(word: Word) -> bool:
    return is_field(word) or word.is_number or _is_dice(word) or is_count_after(word)


def _is_dice(word: Word) -> bool:
    """Only with their number first, since `D2` may be part of a name."""
    return word.is_amount and word.raw[0].isdigit()


def _known_names(reader: Reader) -> Iterable[str]:
    board = reader.scope.board
    yield from (template.name for template in reader.scope.library().monsters.values())
    yield from (split_number(creature.name)[0] for creature in board.creatures if not creature.pc)
    yield from board.names_seen
    yield from bestiary.names(board.settings.traits.bestiary)


def _words_ahead(reader: Reader) -> Iterator[Word]:
    ahead = Reader(reader.line, reader.scope)
    ahead.move_to(reader.position)
    while ahead.peek():
        yield ahead.take("a word")


def _is_a_pc(reader: Reader) -> bool:
    return any(word.keyword in ("pc", "pc=yes", "pc=true") for word in _words_ahead(reader))


def _longest_match(reader: Reader, find: Callable[[str], Template | None]) -> Template | None:
    """The longest entry that the words spell, even through a flag or number (`Orc Elite`)."""
    start, words = reader.position, list[str]()
    best, best_end = None, start
    while len(words) < _MOST_WORDS and reader.peek():
        words.append(reader.take("a name").text)
        following = reader.peek()
        if (following is None or ends_a_name(following)) and (entry := find(" ".join(words))):
            best, best_end = entry, reader.position
    reader.move_to(best_end)
    return best


def _what_the_books_have(name: str, edition: str) -> str:
    """For a bare creature. The books are public, so the table may read this."""
    if edition:
        near = bestiary.names_like(edition, name)
        more = ", ..." if len(near) > _MOST_CANDIDATES else ""
        return f"no block; the book has {', '.join(near[:_MOST_CANDIDATES])}{more}" if near else ""
    systems = [each.name for each in SYSTEMS.values() if bestiary.find(each.bestiary, name)]
    return f"the book of {' and '.join(systems)} has one" if systems else ""


def read_new_name(reader: Reader) -> Template:
    reader.expect("a name", lambda: _known_names(reader), names=True)
    own, is_a_pc = reader.scope.library().monsters, _is_a_pc(reader)
    edition = "" if is_a_pc else reader.scope.board.settings.traits.bestiary
    template = _longest_match(
        reader, lambda name: own.get(name_key(name)) or bestiary.find(edition, name)
    )
    if template is None:
        reader.expect_a_name(ends_a_name)
        template = Template(reader.name("a name", ends_a_name, FIELD_WORDS))
        advice = "" if is_a_pc else _what_the_books_have(template.name, edition)
        reader.note(quoted(template.name) + (f" ({advice})" if advice else ""))
    else:
        reader.note(quoted(template.name))
    if (following := reader.peek()) and (following.is_number or _is_dice(following)):
        name, number = template.name[:30], following.raw[:6]
        if (last := template.name.split()[-1].lower()) in FIELDS:
            raise Mistake(f"A field takes an equals sign: {last}={number}")
        raise Mistake(f'Put the count first ({number} {name}), or quote it ("{name} {number}").')
    return template
