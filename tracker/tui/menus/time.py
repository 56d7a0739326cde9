"""The time menu."""

from functools import partial

from tracker.language.scope import NOTHING_PICKED
from tracker.tui.board.prompts import ask, names_of
from tracker.tui.modes.menu import Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.layout.card import party_resolve_rows
from tracker.view.text import clip, plain, strong

MOST_RESOLVE_ROWS = 5


def open_time_menu(session: Session) -> None:
    picked = session.selection.picked(session.board, several=True) or NOTHING_PICKED
    resting = picked if session.selection.marked else NOTHING_PICKED
    who, resters = clip(names_of(session, picked), 18), names_of(session, resting) or "the party"
    run, begin = session.run, partial(ask, session)
    choices = [
        entry("s", "Short rest", resters, partial(run, "rest short", resting)),
        entry("l", "Long rest", resters, partial(run, "rest long", resting)),
        entry("w", "Wait", "10 min, 8h", partial(begin, "wait")),
        entry("n", "Sleep", "a day, rested", partial(run, "sleep")),
        entry("p", "Poor night", "less comes back", partial(begin, "sleep", rest="poor ")),
        entry("t", "Travel", "days, rested", partial(begin, "sleep")),
        entry("d", "Days pass", "with no rest", partial(begin, "days")),
        entry("g", "Grant points", who, partial(begin, "grant", picked)),
        entry("G", "Grant to party", "", partial(begin, "grant", rest="party ")),
        entry("x", "Drain points", who, partial(begin, "drain", picked)),
        entry("X", "Drain party", "", partial(begin, "drain", rest="party ")),
        entry("h", "Heal party", "in full", partial(run, "heal party full")),
    ]

    def content() -> MenuContent:
        title = (strong("Time and recovery"), plain(f"  Day {session.board.day}"))
        return MenuContent(
            title, choices, tuple(party_resolve_rows(session.board)[:MOST_RESOLVE_ROWS])
        )

    session.open(Menu(content))
