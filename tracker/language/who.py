"""WHO: from words to creatures. Only a name typed in full, or a group, reaches a hidden one."""

import re
import unicodedata
from collections.abc import Container, Sequence

from tracker.audience.creatures import SeenCreature
from tracker.audience.viewer import SOMEONE
from tracker.language.reader import QUOTED, Reader, Word
from tracker.rules.core.problems import Mistake, Refusal, quoted, suggestion
from tracker.rules.core.values import Ids, name_key
from tracker.rules.roster.names import split_number

GROUPS = ("party", "foes", "all")
_PART = re.compile(rf'(?:{QUOTED}|[^\s",])++')
_START_AND_NUMBER = re.compile(r"(.*?\D) ?([0-9]{1,6})")
_MOST_WORDS = 8
# These have no accent that Unicode takes off.
_STRUCK_THROUGH = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


def read_one(reader: Reader, label: str = "who") -> int:
    ids = read_several(reader, label, groups=())
    if len(ids) > 1:
        raise Mistake(f"This takes one creature at a time: {reader.usage}")
    return ids[0]


def read_several(reader: Reader, label: str = "who", groups: Sequence[str] = GROUPS) -> Ids:
    board = reader.scope.board
    if reader.picked:
        picked, reader.picked = reader.picked, ()
        if not all(board.find(each) or reader.scope.truth().find(each) for each in picked):
            raise Refusal("That creature is no longer on the board.")
        return picked
    found: list[SeenCreature] = []
    while True:
        reader.expect(label, lambda: [creature.name for creature in board.creatures], names=True)
        reader.expect("", lambda: groups)
        found += _read_part(reader, label)
        if not reader.line.startswith(",", reader.position):
            break
        reader.move_to(reader.position + 1)
    ids = tuple(dict.fromkeys(creature.id for creature in found))
    names = [c.name for c in board.creatures if c.id in ids] or [SOMEONE]
    reader.note(", ".join(names) if len(names) < 4 else f"{len(names)} creatures")
    return ids


def _next_part(reader: Reader) -> Word | None:
    part = _PART.match(reader.line, reader.position) if reader.peek() else None
    return Word(part[0], part.end()) if part else None


def _read_part(reader: Reader, label: str) -> list[SeenCreature]:
    word = _next_part(reader)
    if word is None:
        reader.reject(reader.take(label))
    reader.move_to(word.end)
    if word.keyword in GROUPS or word.keyword.endswith("*"):
        reader.read_a_group = True
        return _group(word.keyword, reader.scope.truth().creatures)
    by_name = reader.scope.truth().by_name
    key = name_key(" ".join(word.text.split()))
    if word.keyword:
        key = with_following_words(reader, key, by_name)
    if key in by_name:
        return [by_name[key]]
    visible = reader.scope.board.creatures
    if word.is_number and len(key) < 6 and 1 <= int(key) <= len(visible):
        return [visible[int(key) - 1]]
    return [_by_start(word.text, visible)]


def with_following_words(reader: Reader, key: str, by_name: Container[str]) -> str:
    """`Giant Rat` needs no quotes where it can only be a name."""
    best, best_end = key, reader.position
    for _ in range(_MOST_WORDS):
        part = _PART.match(reader.line, reader.position)
        if part is None or (part[0].isdecimal() and not reader.loose_names):
            break
        key += " " + name_key(part[0])
        reader.move_to(part.end())
        if key in by_name:
            best, best_end = key, reader.position
    reader.move_to(best_end)
    return best


def _group(keyword: str, everyone: Sequence[SeenCreature]) -> list[SeenCreature]:
    start = name_key(keyword.removesuffix("*"))
    if keyword in GROUPS:
        members = [c for c in everyone if keyword == "all" or c.in_party == (keyword == "party")]
    else:
        members = [c for c in everyone if name_key(c.name).startswith(start)]
    if not members:
        raise Mistake(f"Nobody on the board fits {quoted(keyword)}.")
    return members


def _by_start(text: str, visible: Sequence[SeenCreature]) -> SeenCreature:
    key = name_key(text)
    fits = []
    if numbered := _START_AND_NUMBER.fullmatch(key):
        start, number = numbered[1].strip(), int(numbered[2])
        copies = [(c, *split_number(name_key(c.name))) for c in visible]
        fits = [c for c, stem, its in copies if its == number and stem.startswith(start)]
        fits = [c for c in fits if name_key(c.name) == f"{start} {number}"] or fits
    if not fits and key:
        # `Goblin 1` is not a start of `Goblin 12`: a number is exact.
        fits = [c for c in visible if _starts(name_key(c.name), key)]
    if not fits and key:
        fits = _by_loose_start(key, visible)
    if len(fits) == 1:
        return fits[0]
    if fits:
        names = ", ".join(creature.name for creature in fits[:6]) + (", ..." if fits[6:] else "")
        raise Mistake(f"{quoted(text)} could be {names}.")
    nearest = suggestion(text, (creature.name for creature in visible))
    raise Mistake(f"Nobody on the board is called {quoted(text)}.{nearest}")


def _by_loose_start(key: str, visible: Sequence[SeenCreature]) -> list[SeenCreature]:
    """Without accents, and then from the start of any word of the name."""
    key = _without_accents(key)
    if numbered := _START_AND_NUMBER.fullmatch(key):
        key, number = numbered[1].strip(), int(numbered[2])
        visible = [each for each in visible if split_number(each.name)[1] == number]
    names = [(each, _without_accents(name_key(each.name))) for each in visible]
    later_word = re.compile(rf"[\W_]{re.escape(key)}")
    return [each for each, name in names if key and _starts(name, key)] or [
        each for each, name in names if key and later_word.search(name)
    ]


def _without_accents(key: str) -> str:
    letters = unicodedata.normalize("NFKD", key.translate(_STRUCK_THROUGH))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _starts(name: str, key: str) -> bool:
    splits_a_number = key[-1].isdigit() and name[len(key) : len(key) + 1].isdigit()
    return name.startswith(key) and not splits_a_number
