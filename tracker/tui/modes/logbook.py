"""The whole log: scroll it, search it, strike an entry. History is read only as far as it goes."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tracker.language.assist import Assistance
from tracker.rules.core.values import name_key
from tracker.store.faults import StoreFault
from tracker.tui.modes.mode import Mode
from tracker.tui.modes.pages import scroll_step
from tracker.tui.modes.prompt import Prompt
from tracker.tui.session import Session
from tracker.view.layout.footer import keys_line
from tracker.view.layout.frame import Page
from tracker.view.text import BLANK, Line, faint, plain, rule, strong, text_of, wrap
from tracker.view.wording.entries import entry_line

LONGEST_JUMP = 500


class Row(NamedTuple):
    n: int  # 0 for the row that tells of a fault.
    label: str
    line: Line


class Logbook(Mode):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._height = 10
        self._search("")

    def _search(self, words: str) -> None:
        self._words = words
        self._version = self._session.campaign.save.version
        self._source = self._matches()
        self._rows: list[Row] = []  # Newest first.
        self._cursor = self._bottom = 0

    def _matches(self) -> Iterator[Row]:
        wanted = name_key(self._words).split()
        try:
            for entry in self._session.campaign.log(self._session.viewer):
                line = entry_line(entry)
                text = name_key(text_of(line))
                if line and all(word in text for word in wanted):
                    yield Row(entry.n, entry.label, line)
        except StoreFault as fault:
            yield Row(0, "", ((fault.reason, "danger"),))

    def _read_to(self, count: int) -> None:
        self._rows += islice(self._source, max(0, count - len(self._rows)))

    def press(self, key: str) -> None:
        session = self._session
        if key == "/":
            hint = Assistance([], ["words to find; none shows everything"], [], "")
            session.open(Prompt("find ", self._submit_search, lambda _: hint))
            return
        self._cursor = max(0, self._cursor - max(-LONGEST_JUMP, scroll_step(key, self._height)))
        self._read_to(self._cursor + 1)
        self._cursor = max(0, min(self._cursor, len(self._rows) - 1))
        if key == "x" and self._rows and self._rows[self._cursor].n:
            self._strike(self._rows[self._cursor].label)

    def _strike(self, label: str) -> None:
        if label:
            self._session.run(f"strike {label}")
            self._session.modes = [self]
        else:
            self._session.say("That entry has a number only in GM view.")

    def _submit_search(self, words: str) -> None:
        self._session.modes = [self]
        self._search(words)

    def page(self) -> Page:
        return self._lines

    def _lines(self, width: int, height: int) -> list[Line]:
        if self._version != self._session.campaign.save.version:
            self._follow_changes()
        self._height = room = height - 1
        self._bottom = max(min(self._bottom, self._cursor), self._cursor - room + 1)
        self._read_to(self._bottom + room)
        while self._bottom < self._cursor and len(self._block(self._cursor + 1, width)) > room:
            self._bottom += 1
        lines = self._block(self._bottom + room, width)[-room:]
        found = (plain(f"  with: {self._words}"),) if self._words else ()
        return [rule((strong("Log"), *found), width), *(lines or [(faint(" Nothing here."),)])]

    def _follow_changes(self) -> None:
        """The cursor keeps its entry, so that x never strikes one that slid under it."""
        chosen = self._rows[self._cursor].n if self._rows else 0
        self._search(self._words)
        for row in self._source:
            self._rows.append(row)
            if row.n <= chosen or not chosen:
                break
        self._cursor = max(0, len(self._rows) - 1)

    def _block(self, stop: int, width: int) -> list[Line]:
        lines: list[Line] = []
        for index, row in enumerate(self._rows[self._bottom : stop], start=self._bottom):
            first, *rest = wrap(row.line, width - 7, 1, 0)[: self._height]
            label = f"{row.label:>6}"
            number = (f">{label}", "cursor") if index == self._cursor else faint(f" {label}")
            lines[:0] = [(number, *first), *((plain(" " * 7), *more) for more in rest)]
        return lines

    def footer(self, width: int) -> tuple[Line, Line]:
        keys = [("j k", "move"), ("/", "find"), ("x", "strike this entry"), ("Esc", "back")]
        return BLANK, keys_line(keys, width)
