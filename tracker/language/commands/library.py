"""Commands for the library and prepared encounters."""

from collections.abc import Iterable

from tracker.audience.viewer import Viewer
from tracker.language import who
from tracker.language.commands.roster import read_template
from tracker.language.fields import read_fields_over
from tracker.language.monsters import read_new_name
from tracker.language.reader import Reader
from tracker.rules.core.problems import Mistake, quoted, suggestion
from tracker.rules.core.state import Encounter, Template
from tracker.rules.core.values import name_key
from tracker.rules.library.moves import Define, Forget, Prepare
from tracker.rules.roster.moves import Add


def define(reader: Reader) -> Define:
    base, source = read_new_name(reader), None
    reader.expect("from=WHO", lambda: ["from="])
    if (word := reader.peek()) and word.raw.lower().startswith("from="):
        reader.move_to(reader.position + len("from="))
        source, base = who.read_one(reader, "whose block"), Template(base.name)
    fields = read_fields_over(reader, base.all_fields)
    if "name" in fields:
        raise Mistake("A library entry cannot be renamed. Define the new name, and forget the old.")
    is_bundled = base.fields and name_key(base.name) not in reader.scope.library().monsters
    return Define(Template(base.name, fields), source, base if is_bundled else None)


def encounter_names(reader: Reader) -> list[str]:
    return [encounter.name for encounter in reader.scope.library().encounters.values()]


def prepare(reader: Reader) -> Prepare:
    reader.expect(
        "the encounter's name: one word, or in quotes", lambda: encounter_names(reader), names=True
    )
    encounter = reader.name("the encounter's name", lambda _: True)
    reader.note(f"into {quoted(encounter)}")
    return Prepare(encounter, read_template(reader))


def _unknown(reader: Reader, name: str, what: str, known: Iterable[str]) -> Mistake:
    nearest = suggestion(name, known) if reader.scope.board.viewer is Viewer.GM else ""
    return Mistake(f"There is no {what} called {quoted(name)}.{nearest}")


def read_encounter(reader: Reader) -> Encounter:
    reader.expect("the encounter's name, in full", lambda: encounter_names(reader), names=True)
    name = reader.name("the encounter's name", lambda _: False)
    encounter = reader.scope.library().encounters.get(name_key(name))
    if encounter is None:
        raise _unknown(reader, name, "prepared encounter", encounter_names(reader))
    reader.note(encounter.name)
    return encounter


def deploy(reader: Reader) -> Add:
    encounter = read_encounter(reader)
    # The hidden are numbered last, or the table could count them from the gap.
    return Add(tuple(sorted(encounter.templates, key=lambda s: bool(s.fields.get("hidden")))))


def forget(reader: Reader) -> Forget:
    library = reader.scope.library()
    names = [template.name for template in library.monsters.values()] + encounter_names(reader)
    reader.expect("a library entry or an encounter", lambda: names, names=True)
    name = reader.name("a name", lambda _: False)
    if name_key(name) in library.monsters:
        return Forget(name, encounter=False)
    # `forget encounter NAME` reaches one that shares its name with a library entry.
    for key in (name_key(name), name_key(name).removeprefix("encounter ")):
        if key in library.encounters:
            return Forget(library.encounters[key].name, encounter=True)
    raise _unknown(reader, name, "library entry or encounter", names)
