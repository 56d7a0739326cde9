"""Commands that make or change creatures, on the board and in the library."""

from collections.abc import Iterable

from tracker.audience.viewer import Viewer
from tracker.language import who
from tracker.language.reader import Reader, Word, unquoted
from tracker.language.scope import ImportFiles
from tracker.rules import limits, moves
from tracker.rules.fields import FIELD_WORDS, FIELDS, overlaid
from tracker.rules.names import split_number
from tracker.rules.problems import Mistake, quoted, suggestion
from tracker.rules.state import Fields, Sheet, name_key

_MOST_WORDS = 12


def _is_field(word: Word) -> bool:
    is_flag = word.keyword in FIELDS and FIELDS[word.keyword].is_flag
    return is_flag or "=" in word.raw.partition('"')[0]


def _ends_a_name(word: Word) -> bool:
    return _is_field(word) or word.is_number


def _read_fields(reader: Reader) -> Fields:
    fields: Fields = {}
    while True:
        reader.offer("fields such as hp=7 ac=15 cha=14 wil=12 pc", lambda: FIELD_WORDS)
        word = reader.peek()
        if word is None:
            return fields
        name, equals, value = word.raw.partition("=")
        field = FIELDS.get(name.lower())
        if field is None or not (equals or field.is_flag):
            reader.reject(word)
        reader.take("a field")
        text = unquoted(value) if equals else "yes"
        while field.name == "name" and (more := reader.peek()) and not _is_field(more):
            text += " " + reader.take("a name").text
        if field.name == "init" and text.startswith("+"):
            raise Mistake(f"init= is a count. For a modifier, write mod={text[:6]}")
        fields[field.name] = field.read(text)
        reader.note(f"{field.label} {text or 'cleared'}" if equals else field.name)


def _known_names(reader: Reader) -> Iterable[str]:
    board = reader.scope.board
    yield from (sheet.name for sheet in reader.scope.library().monsters.values())
    yield from (split_number(creature.name)[0] for creature in board.creatures if not creature.pc)
    yield from board.names_seen


def _library_match(reader: Reader) -> Sheet | None:
    """The longest entry that the words spell, even through a flag or number (`Orc Elite`)."""
    monsters = reader.scope.library().monsters
    start, words = reader.position, list[str]()
    best, best_end = None, start
    while monsters and len(words) < _MOST_WORDS and reader.peek():
        words.append(reader.take("a name").text)
        entry, following = monsters.get(name_key(" ".join(words))), reader.peek()
        if entry and (following is None or _ends_a_name(following)):
            best, best_end = entry, reader.position
    reader.move_to(best_end)
    return best


def _read_new_name(reader: Reader) -> Sheet:
    reader.offer("a name", lambda: _known_names(reader), names=True)
    sheet = _library_match(reader)
    if sheet is None:
        reader.expect_a_name(_ends_a_name)
        sheet = Sheet(reader.name("a name", _ends_a_name, FIELD_WORDS))
    reader.note(quoted(sheet.name))
    if (following := reader.peek()) and following.is_number:
        name, number = sheet.name[:30], following.raw[:6]
        if (last := sheet.name.split()[-1].lower()) in FIELDS:
            raise Mistake(f"A field takes an equals sign: {last}={number}")
        raise Mistake(f'Put the count first ({number} {name}), or quote it ("{name} {number}").')
    return sheet


def _read_sheet(reader: Reader) -> Sheet:
    count = reader.optional_number("how many", 1, limits.CREATURES) or 1
    base = _read_new_name(reader)
    fields = overlaid(base.fields, _read_fields(reader))
    return Sheet(str(fields.pop("name", base.name)), fields, count, base.pools)


def add(reader: Reader) -> moves.Add:
    return moves.Add((_read_sheet(reader),))


def edit(reader: Reader) -> moves.Edit:
    ids, fields = who.read_several(reader), _read_fields(reader)
    if not fields:
        reader.take("a field")
    return moves.Edit(ids, fields)


def define(reader: Reader) -> moves.Define:
    name, fields = _read_new_name(reader).name, _read_fields(reader)
    if "name" in fields:
        raise Mistake("A library entry cannot be renamed. Define the new name, and forget the old.")
    return moves.Define(Sheet(name, fields))


def _encounter_names(reader: Reader) -> list[str]:
    return [encounter.name for encounter in reader.scope.library().encounters.values()]


def prepare(reader: Reader) -> moves.Prepare:
    reader.offer(
        "the encounter's name: one word, or in quotes", lambda: _encounter_names(reader), names=True
    )
    encounter = reader.name("the encounter's name", lambda _: True)
    reader.note(f"into {quoted(encounter)}")
    return moves.Prepare(encounter, _read_sheet(reader))


def _unknown(reader: Reader, name: str, what: str, known: Iterable[str]) -> Mistake:
    nearest = suggestion(name, known) if reader.scope.board.viewer is Viewer.GM else ""
    return Mistake(f"There is no {what} called {quoted(name)}.{nearest}")


def deploy(reader: Reader) -> moves.Add:
    reader.offer("the encounter's name, in full", lambda: _encounter_names(reader), names=True)
    name = reader.name("the encounter's name", lambda _: False)
    encounter = reader.scope.library().encounters.get(name_key(name))
    if encounter is None:
        raise _unknown(reader, name, "prepared encounter", _encounter_names(reader))
    reader.note(encounter.name)
    # The hidden are numbered last, or the table could count them from the gap.
    return moves.Add(tuple(sorted(encounter.sheets, key=lambda s: bool(s.fields.get("hidden")))))


def forget(reader: Reader) -> moves.Forget:
    library = reader.scope.library()
    names = [sheet.name for sheet in library.monsters.values()] + _encounter_names(reader)
    reader.offer("a library entry or an encounter", lambda: names, names=True)
    name = reader.name("a name", lambda _: False)
    if name_key(name) in library.monsters:
        return moves.Forget(name, encounter=False)
    # `forget encounter NAME` reaches one that shares its name with a library entry.
    for key in (name_key(name), name_key(name).removeprefix("encounter ")):
        if key in library.encounters:
            return moves.Forget(library.encounters[key].name, encounter=True)
    raise _unknown(reader, name, "library entry or encounter", names)


def import_files(reader: Reader) -> ImportFiles:
    paths, options = list[str](), set[str]()
    while reader.peek() or not paths:
        if option := reader.keyword("--dry-run", "--monsters"):
            options.add(option)
            reader.note(option)
        else:
            reader.offer("a CSV, TSV or JSON file")
            paths.append(reader.take("a file").text)
            reader.note(quoted(paths[-1]))
    reader.keyword("--dry-run", "--monsters")
    return ImportFiles(tuple(paths), "--monsters" in options, "--dry-run" in options)
