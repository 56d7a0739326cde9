"""A stat block or a sheet that is pasted into the import prompt: shown, and added by Enter."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tracker.audience.viewer import Viewer, explain
from tracker.language.commands.imports import read_column
from tracker.language.requests import ImportFiles
from tracker.rules.core.problems import Problem
from tracker.tui.modes.pages import TextPages
from tracker.tui.session import Session
from tracker.tui.terminal.keystream import PASTE_LENGTH
from tracker.view.layout.footer import keys_line
from tracker.view.text import BLANK, Line, plain

if TYPE_CHECKING:
    from tracker.importers.report import Report

_NEXT = "Press a and type its name to put it on the board."
_COLUMN = re.compile(r'--column +((?:"[^"]*"|[^\s"])++)')
_ONE_LINE = re.compile(r"\bAC\W{1,3}\d|^\s*[\[{]\s*[\"{]")
_A_PATH = re.compile(r"['\"]?(?:/|~/|file:)")
_QUOTED = re.compile(r'"[^"]*"')


def take_paste(session: Session, typed: str, text: str) -> bool:
    """Whether it was no file's name. `typed` is the prompt's line so far."""
    lines = text.strip().splitlines()
    is_content = len(lines) > 1 or _ONE_LINE.search(text)
    if typed.split()[:1] != ["import"] or not is_content or all(map(_A_PATH.match, lines)):
        return False
    if len(text) > PASTE_LENGTH:
        most = PASTE_LENGTH // 1024
        session.say(f"A paste can have at most {most} KB. Save it as a file.", "danger")
        return True
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    _preview(session, ImportFiles((), monsters="--monsters" in typed.split(), text=text), typed)
    return True


def _preview(session: Session, request: ImportFiles, typed: str = "") -> None:
    with _telling_problems(session):
        if chosen := _COLUMN.findall(typed):
            columns = tuple(read_column(each.replace('"', "")) for each in chosen)
            request = replace(request, columns=columns)
        report = session.campaign.import_report(replace(request, dry_run=True), session.viewer)
        session.open(_Preview(session, request, report))


def _shown(session: Session, line: str) -> str:
    """In table view nothing of the paste is quoted."""
    return line if session.viewer is Viewer.GM else _QUOTED.sub('"..."', line)


@contextmanager
def _telling_problems(session: Session) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        session.say(_shown(session, explain(problem, session.viewer)), "danger")


class _Preview(TextPages):
    def __init__(self, session: Session, request: ImportFiles, report: "Report") -> None:
        lines = [_shown(session, line) for line in report.tally + report.details]
        super().__init__({"Pasted": lambda _: [(plain(line),) for line in lines]})
        self._session, self._request = session, request
        self._offers_monsters = report.has_guessed_party

    def press(self, key: str) -> None:
        if key == "enter":
            self._add()
        elif key == "m" and self._offers_monsters:
            self._session.close_all()
            _preview(self._session, replace(self._request, monsters=True))
        else:
            super().press(key)

    def _add(self) -> None:
        session = self._session
        with _telling_problems(session):
            report = session.campaign.import_report(self._request, session.viewer)
            session.close_all()
            session.selection.follow(session.board)
            session.say(" ".join([*report.tally, _NEXT] if report.has_monsters else report.tally))

    def footer(self, width: int) -> tuple[Line, Line]:
        offer = [("m", "as monsters")] if self._offers_monsters else []
        keys = [("Enter", "add"), *offer, ("j k", "scroll"), ("Esc", "back")]
        return BLANK, keys_line(keys, width)
