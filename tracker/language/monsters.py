"""NAME: a new creature's name, and the entry that it stands for."""

from collections.abc import Iterable

from tracker.language.counts import is_count_after
from tracker.language.fields import is_field
from tracker.language.reader import Reader, Word
from tracker.rules.core.fields import FIELD_WORDS, FIELDS
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.state import Template
from tracker.rules.core.values import name_key
from tracker.rules.roster.names import split_number

_MOST_WORDS = 12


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


def _library_match(reader: Reader) -> Template | None:
    """The longest entry that the words spell, even through a flag or number (`Orc Elite`)."""
    monsters = reader.scope.library().monsters
    start, words = reader.position, list[str]()
    best, best_end = None, start
    while monsters and len(words) < _MOST_WORDS and reader.peek():
        words.append(reader.take("a name").text)
        entry, following = monsters.get(name_key(" ".join(words))), reader.peek()
        if entry and (following is None or ends_a_name(following)):
            best, best_end = entry, reader.position
    reader.move_to(best_end)
    return best


def read_new_name(reader: Reader) -> Template:
    reader.expect("a name", lambda: _known_names(reader), names=True)
    template = _library_match(reader)
    if template is None:
        reader.expect_a_name(ends_a_name)
        template = Template(reader.name("a name", ends_a_name, FIELD_WORDS))
    reader.note(quoted(template.name))
    if (following := reader.peek()) and (following.is_number or _is_dice(following)):
        name, number = template.name[:30], following.raw[:6]
        if (last := template.name.split()[-1].lower()) in FIELDS:
            raise Mistake(f"A field takes an equals sign: {last}={number}")
        raise Mistake(f'Put the count first ({number} {name}), or quote it ("{name} {number}").')
    return template
