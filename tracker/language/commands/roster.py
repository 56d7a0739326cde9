"""Commands that make or change creatures."""

from msgspec.structs import replace

from tracker.language import who
from tracker.language.counts import read_count_after, read_count_before
from tracker.language.fields import read_fields, read_fields_over
from tracker.language.monsters import read_new_name
from tracker.language.reader import Incomplete, Reader
from tracker.rules.core.fields import with_changes
from tracker.rules.core.notation import bounds, tree_of
from tracker.rules.core.problems import Mistake
from tracker.rules.core.state import Template
from tracker.rules.roster.moves import Add, Edit, Learn


def read_template(reader: Reader) -> Template:
    before = read_count_before(reader)
    base = read_new_name(reader)
    after = read_count_after(reader)
    fields = read_fields_over(reader, base.all_fields)
    counts = [each for each in (before, after, read_count_after(reader)) if each]
    if len(counts) > 1:
        raise Mistake("Give the count once, before the name or after it.")
    count = counts[0] if counts else 1
    name = str(fields.pop("name", base.name))
    dice = count if isinstance(count, str) else ""
    most = bounds(tree_of(count))[1]
    return replace(with_changes(base, fields), name=name, count=most, count_dice=dice)


def add(reader: Reader) -> Add:
    return Add((read_template(reader),))


def edit(reader: Reader) -> Edit:
    ids = who.read_several(reader)
    fields, changes = read_fields(reader)
    if not fields and not changes:
        reader.take("a field")
    return Edit(ids, fields, changes)


def learn(reader: Reader) -> Learn:
    creature = who.read_one(reader)
    fields, changes = read_fields(reader)
    if changes:
        raise Mistake("Give the number itself, with no sign.")
    if "name" in fields:
        raise Mistake("A name is changed with: edit")
    if not any(value is not None for value in fields.values()):
        raise Incomplete(f"Missing a field and its value: {reader.usage}")
    return Learn(creature, fields)
