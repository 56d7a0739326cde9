"""What an import did. The table gets the party's names, and only counts of the rest."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from tracker.audience.log import SeenEntry
from tracker.audience.viewer import Viewer
from tracker.importers.findings import Findings, Remark
from tracker.rules.core.limits import UNPRINTABLE
from tracker.rules.core.state import Encounter, Template
from tracker.rules.engine import World
from tracker.rules.house.events import HasNoWill
from tracker.rules.library.entries import party_by_name
from tracker.view.text import counted, listed
from tracker.view.wording.blocks import block_rows
from tracker.view.wording.entries import entry_text

MOST_NAMES = 12
MOST_REMARKS = 20
MOST_BLOCKS = 5


class Report(NamedTuple):
    tally: list[str]  # What was added and updated.
    details: list[str]
    closing: str
    has_monsters: bool
    has_guessed_party: bool  # From a sheet that gives no sides.

    @property
    def lines(self) -> list[str]:
        return [*self.tally, *self.details, self.closing]


def report_of(findings: Findings, before: World, entry: SeenEntry | None, viewer: Viewer) -> Report:
    gm, party, library = viewer is Viewer.GM, party_by_name(before.game), before.library
    hidden = {key for key, member in party.items() if member.hidden}
    hidden |= {key for key, template in findings.party.items() if template.fields.get("hidden")}
    shown = {key: template for key, template in findings.party.items() if gm or key not in hidden}
    dry_run = findings.request.dry_run
    verbs = ("Would add", "Would update") if dry_run else ("Added", "Updated")

    def tally(
        found: Mapping[str, Template | Encounter], known: Collection[str], noun: str, named: bool
    ) -> Iterator[str]:
        for verb, is_known in zip(verbs, (False, True), strict=True):
            if names := [each.name for key, each in found.items() if (key in known) == is_known]:
                some = names if len(names) <= MOST_NAMES else [*names[:MOST_NAMES], "others"]
                yield f"{verb} {counted(len(names), noun)}" + (
                    f": {listed(some)}." if named else "."
                )

    # A pasted sheet may yet turn out to be of monsters.
    may_be_secret = dry_run and findings.has_guessed_party and not findings.request.paths
    counts = [
        *tally(shown, party, "party member", named=gm or not may_be_secret),
        *tally(findings.monsters, library.monsters, "monster", named=gm),
        *tally(findings.encounters, library.encounters, "encounter", named=gm),
    ]
    lines = [
        *findings.notes,
        *_armor_advice(findings),
        *(_remark_text(remark, gm, may_be_secret) for remark in findings.remarks[:MOST_REMARKS]),
    ]
    if (more := len(findings.remarks) - MOST_REMARKS) > 0:
        lines.append(f"And {more:,} more left out, numbered or passed over.")
    if dry_run and gm and len(findings.monsters) <= MOST_BLOCKS:
        for monster in findings.monsters.values():
            rows = block_rows(monster.block, monster.fields)
            lines += ["", monster.name, *(f"  {label}: {text}" for label, text in rows), ""]
    lines += _warnings_of(entry) if entry else []
    return Report(
        [UNPRINTABLE.sub("?", line) for line in counts],
        [UNPRINTABLE.sub("?", line) for line in lines],
        "A dry run: nothing was changed." if dry_run else "One undo takes it all back.",
        bool(findings.monsters),
        findings.has_guessed_party,
    )


def _remark_text(remark: Remark, gm: bool, may_be_secret: bool) -> str:
    if (remark.secret or may_be_secret) and not gm:
        return f"{remark.text}."
    text = f"{remark.text} ({remark.name})" if remark.name else remark.text
    return f"{text}: {remark.reason}" if remark.reason else f"{text}."


def _armor_advice(findings: Findings) -> Iterator[str]:
    """Basic Fantasy's blocks look like the others, but count armour upwards."""
    classes = [each.fields.get("ac") for each in findings.monsters.values()]
    if findings.settings.armor == "descending" and any(
        isinstance(ac, int) and ac > 10 for ac in classes
    ):
        yield "An AC is over 10. If higher is better in that book: set armor ascending"


def _warnings_of(entry: SeenEntry) -> list[str]:
    events = tuple(event for event in entry.events if isinstance(event, HasNoWill))
    return [entry_text(replace(entry, events=events))] if events else []
