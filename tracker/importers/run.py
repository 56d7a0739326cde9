"""One import: read the files, make the move, and report."""

from collections.abc import Callable

from tracker.audience.log import SeenEntry
from tracker.audience.viewer import Viewer
from tracker.importers import files, report
from tracker.importers.findings import Findings, Progress
from tracker.language.requests import ImportFiles
from tracker.rules.core.moves import Move
from tracker.rules.core.settings import Settings
from tracker.rules.engine import World

BringIn = Callable[[Move, bool], tuple[World, SeenEntry | None]]


def run_import(
    request: ImportFiles,
    settings: Settings,
    viewer: Viewer,
    bring_in: BringIn,
    progress: Progress,
) -> report.Report:
    findings = Findings(request, settings, progress)
    files.read_all(findings)
    findings.tell_progress(f"Saving {findings.found:,}.", now=True)
    before, entry = bring_in(findings.as_move(), request.dry_run)
    return report.report_of(findings, before, entry, viewer)
