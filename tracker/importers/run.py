"""One import: read the files, make the move, and report."""

from collections.abc import Callable

from tracker.audience.log import SeenEntry
from tracker.audience.viewer import Viewer
from tracker.importers import files, report
from tracker.language.requests import ImportFiles
from tracker.rules.core.moves import Move
from tracker.rules.core.settings import Settings
from tracker.rules.engine import World

BringIn = Callable[[Move, bool], tuple[World, SeenEntry | None]]


def run_import(
    request: ImportFiles, settings: Settings, viewer: Viewer, bring_in: BringIn
) -> list[str]:
    haul = files.read_all(request.paths, request.monsters)
    before, entry = bring_in(haul.as_move(), request.dry_run)
    warnings = report.warnings_of(entry) if entry else []
    return report.report_lines(haul, before, viewer, request.dry_run) + warnings
