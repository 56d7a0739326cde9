"""Builds the bundled bestiary with the product's importer: python tests/bestiary SOURCES

SOURCES is a folder with 5.1-monsters.json, from 5e-bits/5e-database, and 5.2.1-monsters.md and
5.2.1-animals.md, from downfallx/dnd-5e-srd-markdown.
"""

import re
import sys
from functools import partial
from pathlib import Path

import msgspec
from corrections import CELLS, OTHER_NAMES, WORDS

from tracker import bestiary
from tracker.importers.documents.stat_blocks import record_of
from tracker.importers.prose.layout import read_blocks
from tracker.importers.records import read_record
from tracker.rules.core.blocks import inline
from tracker.rules.core.settings import Settings

CREDIT = (
    "Names and figures only, from the System Reference Document {} by Wizards of the Coast LLC,"
    " under CC BY 4.0. See CREDITS.md."
)
LEAST_SHARES = {"attacks": 0.98, "Multiattacks": 0.90}


def records_of(edition, sources):
    if edition == "5.1":
        blocks = msgspec.json.decode((sources / "5.1-monsters.json").read_bytes())
        return [record_of(block)[0] for block in blocks]
    texts = [(sources / f"5.2.1-{part}.md").read_text("utf-8") for part in ("monsters", "animals")]
    return [record for text in texts for record in read_blocks(text)]


def corrected(edition, record):
    cells, features = record.cells | CELLS[edition].get(record.name, {}), record.features
    if record.name in WORDS[edition]:
        mend = partial(re.sub, *WORDS[edition][record.name])
        cells["conditions"] = mend(cells.get("conditions", ""))
        features = [each._replace(name=mend(each.name), text=mend(each.text)) for each in features]
    return record._replace(cells=cells, features=features)


def what_runs(record, block):
    """Each attack and Multiattack of the source, and whether it runs."""
    for feature in record.features:
        if feature.name.startswith("Multiattack"):
            yield "Multiattacks", feature.name, bool(block.stats.usual)
        elif feature.text.startswith(("Melee", "Ranged")):
            action = block.action(feature.name) or block.action(feature.name.partition(" (")[0])
            attack = action and action.attack
            does_something = attack and (attack.damage or attack.effect or action.throw)
            yield "attacks", feature.name, bool(does_something)


def build(edition, sources):
    monsters, tried = {}, {kind: [] for kind in LEAST_SHARES}
    for record in records_of(edition, sources):
        record = corrected(edition, record)
        template, faults = read_record(record, Settings())
        if faults or template.name in monsters:
            sys.exit(f"{edition} {record.name}: {faults or 'listed twice'}")
        monsters[template.name] = template
        for kind, name, runs in what_runs(record, template.block):
            tried[kind].append((f"{template.name}: {name}", runs))

    actions = [action for each in monsters.values() for action in each.block.stats.actions]
    in_part = sum(action.partial for action in actions)
    print(f"SRD {edition}: {len(monsters)} monsters, {len(actions)} actions, {in_part} in part")
    for kind, results in tried.items():
        failed = [name for name, runs in results if not runs]
        share = 1 - len(failed) / len(results)
        print(f"  {len(results) - len(failed)} of {len(results)} {kind} run ({share:.1%})")
        print("".join(f"    {name}\n" for name in failed), end="")
        if share < LEAST_SHARES[kind]:
            sys.exit(f"That is under {LEAST_SHARES[kind]:.0%}.")
    write(edition, monsters)


def write(edition, monsters):
    """A monster a line, so that a change can be read."""

    def encoded(value):
        return msgspec.json.encode(value, enc_hook=inline, order="deterministic").decode()

    lines = ",\n".join(f"{encoded(name)}:{encoded(monsters[name])}" for name in sorted(monsters))
    credit, others = encoded(CREDIT.format(edition)), encoded(OTHER_NAMES[edition])
    text = f'{{"credit":{credit},\n"other_names":{others},\n"monsters":{{\n{lines}\n}}}}\n'
    bestiary.path_of(edition).write_text(text, "utf-8")


if len(sys.argv) != 2:
    sys.exit(__doc__)
for each in bestiary.EDITIONS:
    build(each, Path(sys.argv[1]))
