"""The library, in the app."""

from tracker.audience.viewer import Viewer
from tracker.rules.core.problems import Problem
from tracker.tui.modes.pages import TextPages
from tracker.tui.session import Session
from tracker.view.reports.library import library_rows


def show_library(session: Session) -> None:
    if session.viewer is not Viewer.GM:
        session.say(f"The library is secret. {session.keymap.label('view')} opens GM view.")
        return
    try:
        rows = library_rows(session.campaign.library(session.viewer))
    except Problem as problem:
        session.say(problem.reason, "danger")
    else:
        session.open(TextPages({"Library": lambda _: rows}))
