"""What an import did. The table gets the party's names, and only counts of the rest."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from tracker.audience.log import SeenEntry
from tracker.audience.viewer import Viewer
from tracker.importers.haul import Haul
from tracker.rules.core.limits import UNPRINTABLE
from tracker.rules.core.state import Encounter, Template
from tracker.rules.engine import World
from tracker.rules.house.events import HasNoWill
from tracker.rules.library.entries import party_by_name
from tracker.view.text import counted, listed
from tracker.view.wording.entries import entry_text

MOST_NAMES = 12
MOST_REMARKS = 20


def report_lines(haul: Haul, before: World, viewer: Viewer, dry_run: bool) -> list[str]:
    gm, party, library = viewer is Viewer.GM, party_by_name(before.game), before.library
    hidden = {key for key, member in party.items() if member.hidden}
    hidden |= {key for key, sheet in haul.party.items() if sheet.fields.get("hidden")}
    shown = {key: sheet for key, sheet in haul.party.items() if gm or key not in hidden}
    verbs = ("Would add", "Would update") if dry_run else ("Added", "Updated")

    def tally(
        found: Mapping[str, Template | Encounter], known: Collection[str], noun: str, named: bool
    ) -> list[str]:
        lines = []
        for verb, is_known in zip(verbs, (False, True), strict=True):
            keys = [key for key in found if (key in known) == is_known]
            names = [found[key].name for key in keys]
            listing = listed(names[:MOST_NAMES] + ["others"] * (len(names) > MOST_NAMES))
            lines += [f"{verb} {counted(len(keys), noun)}{f': {listing}' * named}."] * bool(keys)
        return lines

    lines = [
        *tally(shown, party, "party member", named=True),
        *tally(haul.monsters, library.monsters, "monster", named=gm),
        *tally(haul.encounters, library.encounters, "encounter", named=gm),
        *haul.notes,
    ]
    remarks = haul.remarks
    for text, name, secret in remarks[:MOST_REMARKS]:
        lines.append(f"{text} ({name})." if name and (gm or not secret) else f"{text}.")
    if len(remarks) > MOST_REMARKS:
        lines.append(f"And {len(remarks) - MOST_REMARKS:,} more numbered or passed over.")
    lines.append("A dry run: nothing was changed." if dry_run else "One undo takes it all back.")
    return [UNPRINTABLE.sub("?", line) for line in lines]


def warnings_of(entry: SeenEntry) -> list[str]:
    events = tuple(event for event in entry.events if isinstance(event, HasNoWill))
    return [entry_text(replace(entry, events=events))] if events else []
