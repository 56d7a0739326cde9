"""The forecast, from the battle menu."""

from tracker.audience.viewer import Viewer
from tracker.tui.board.prompts import ask
from tracker.tui.session import Session


def ask_for_forecast(session: Session) -> None:
    """With no encounter to choose from, there is nothing to ask."""
    if session.viewer is not Viewer.GM:
        session.close_all()
        session.say(f"A forecast is secret. {session.keymap.label('view')} opens GM view.")
    elif session.campaign.assist("forecast ", session.viewer).completions:
        ask(session, "forecast")
    else:
        session.run("forecast")
