"""A stat block in words."""

from collections import Counter

from msgspec.structs import replace

from tracker.language.writing import action_text
from tracker.rules.core.blocks import PLAIN_FIELDS, Block
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.kinds import SCORES
from tracker.rules.core.values import Fields, is_blank
from tracker.view.wording.phrases import field_text

_SHOWN_APART = (*PLAIN_FIELDS, *SCORES, "name", "init", "pc", "ally", "hidden", "dead")


def block_rows(block: Block, fields: Fields | None = None) -> list[tuple[str, str]]:
    """A label and a text for each. `fields` are the creature's own, such as its AC."""
    return figure_rows(block, fields or {}) + action_rows(block)


def figure_rows(block: Block, fields: Fields) -> list[tuple[str, str]]:
    stats = block.stats
    values = {name: on for name, on in (fields | stats.fields).items() if not is_blank(on)}
    if values.get("level") == 1 and not values.get("pc"):
        del values["level"]
    rows = [("Type", stats.type)] if stats.type else []
    if scores := [f"{name.upper()} {values[name]}" for name in SCORES if name in values]:
        rows.append(("Scores", "  ".join(scores)))
    return rows + [
        (field.label, field_text(name, values[name]).replace(",", ", "))
        for name, field in FIELDS.items()
        if name in values and name not in _SHOWN_APART
    ]


def action_rows(block: Block) -> list[tuple[str, str]]:
    rows = []
    if len(block.usual) > 1:
        usual = Counter(block.usual).items()
        rows.append(("Usually", ", ".join(f"{n} x {name}" if n > 1 else name for name, n in usual)))
    for action in block.stats.actions:
        more = " (the book says more)" if action.partial else ""
        rows.append((action.name, action_text(replace(action, partial=False)) + more))
    if block.stats.traits:
        rows.append(("In the book", ", ".join(block.stats.traits)))
    return rows
