"""Commands that make or change creatures."""

from tracker.language import who
from tracker.language.fields import read_fields
from tracker.language.monsters import read_new_name
from tracker.language.reader import Reader
from tracker.rules.core import limits
from tracker.rules.core.fields import overlaid
from tracker.rules.core.state import Template
from tracker.rules.roster.moves import Add, Edit


def read_template(reader: Reader) -> Template:
    count = reader.optional_number("how many", 1, limits.CREATURES) or 1
    base = read_new_name(reader)
    fields = overlaid(base.fields, read_fields(reader))
    return Template(str(fields.pop("name", base.name)), fields, count, base.pools)


def add(reader: Reader) -> Add:
    return Add((read_template(reader),))


def edit(reader: Reader) -> Edit:
    ids, fields = who.read_several(reader), read_fields(reader)
    if not fields:
        reader.take("a field")
    return Edit(ids, fields)
