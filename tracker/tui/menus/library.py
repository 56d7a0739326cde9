"""The library, in the app: a list that narrows as the GM types, and the block under its cursor."""

import re

from tracker.audience.viewer import Viewer
from tracker.language.assist import Assistance
from tracker.language.reader import in_quotes
from tracker.rules.core.problems import Mistake, Problem
from tracker.rules.core.state import Encounter, Library
from tracker.tui.modes.prompt import Prompt
from tracker.tui.session import Session
from tracker.view.layout.footer import keys_line
from tracker.view.layout.frame import Page
from tracker.view.reports import library as report
from tracker.view.text import Line, clip_line, faint, fit_line, plain, rule, text_of, wrap

LEAST_ROWS = 3

_TYPED = re.compile(
    r"\s*(?:(\d\S*) )?(.*?)(?:(?:^| )(?:--)?cr(?:[ =]+|(?=\d))(\S*)(.*))?", re.IGNORECASE
)
_STEPS = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
_SCROLLS = {"pagedown": 6, "pageup": -6}


def show_library(session: Session) -> None:
    if session.viewer is not Viewer.GM:
        session.close_all()
        session.say(f"The library is secret. {session.keymap.label('view')} opens GM view.")
        return
    try:
        session.open(LibraryPage(session, session.campaign.library(session.viewer)))
    except Problem as problem:
        session.say(problem.reason, "danger")


class LibraryPage(Prompt):
    def __init__(self, session: Session, library: Library) -> None:
        super().__init__("find ", self._add, lambda _: Assistance([], [], [], ""))
        self._session, self._library = session, library
        self._edition = session.board.settings.traits.bestiary
        self._searched: str | None = None
        self._entries: list[Encounter | report.Found] = []
        self._search, self._count, self._cursor = report.Search(), "", 0
        self._scrolled = 0  # Lines of the block that are out of sight above.

    def _refresh(self) -> None:
        if self._searched == self.text:
            return
        typed = _TYPED.fullmatch(self.text)
        self._count, before, ratings, after = typed.groups("") if typed else ("", "", "", "")
        try:
            wanted = report.read_ratings(ratings) if ratings else None
        except Mistake:  # It is still being typed.
            wanted = None
        self._search = report.Search(f"{before}{after}".strip(), wanted)
        self._entries = [
            *report.encounters_in(self._library, self._search),
            *report.search_library(self._library, self._edition, self._search),
        ]
        self._searched, self._cursor, self._scrolled = self.text, 0, 0

    def press(self, key: str) -> None:
        if key in _STEPS:
            self._refresh()
            self._cursor = max(0, min(self._cursor + _STEPS[key], len(self._entries) - 1))
            self._scrolled = 0
        elif key in _SCROLLS:
            self._scrolled = max(0, self._scrolled + _SCROLLS[key])
        else:
            super().press(key)

    def _add(self, _: str) -> None:
        self._refresh()
        for entry in self._entries[self._cursor : self._cursor + 1]:
            if isinstance(entry, Encounter):
                self._session.run(f"deploy {in_quotes(entry.name)}")
            else:
                self._session.run(f"add {self._count} {in_quotes(entry.template.name)}")

    def page(self) -> Page:
        return self._lines

    def _lines(self, width: int, height: int) -> list[Line]:
        self._refresh()
        title = rule(((" Library ", "cursor"), faint(f" {len(self._entries):,} found")), width)
        if not self._entries:
            return [title, *wrap(report.nothing_found(self._edition, self._search), width)]
        name, *details = _details(self._entries[self._cursor])
        shown = [line for row in details for line in wrap(row, width)]
        room = min(len(self._entries), max(LEAST_ROWS, height // 3))
        top = max(0, min(self._cursor - room // 2, len(self._entries) - room))
        rows = [self._row(index, width) for index in range(top, top + room)]
        out_of_sight = max(0, len(shown) - (height - room - 2))
        self._scrolled = min(self._scrolled, out_of_sight)
        more = (faint("  PgDn for more"),) if self._scrolled < out_of_sight else ()
        return [title, *rows, rule(name + more, width), *shown[self._scrolled :]][:height]

    def _row(self, index: int, width: int) -> Line:
        entry = self._entries[index]
        row = report.entry_row(entry) if isinstance(entry, report.Found) else _details(entry)[0]
        if index == self._cursor:
            return ((text_of(fit_line((plain(" "), *row), width)), "cursor"),)
        return clip_line((plain(" "), *row), width)

    def footer(self, width: int) -> tuple[Line, Line]:
        keys = [("Enter", "add"), ("Up Down", "choose"), ("Esc", "back"), ("Try", "undead cr 1-3")]
        return super().footer(width)[0], keys_line(keys, width)


def _details(entry: Encounter | report.Found) -> list[Line]:
    if isinstance(entry, Encounter):
        return report.encounter_lines(entry)
    return report.block_lines(entry.template)
