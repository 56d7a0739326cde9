"""A stat block or a sheet that is pasted into the import prompt: shown, and added by Enter."""

import re

from msgspec.structs import replace

from tracker.audience.viewer import Viewer, explain
from tracker.language.requests import ImportFiles
from tracker.rules.core.problems import Problem
from tracker.tui.modes.pages import TextPages
from tracker.tui.session import Session
from tracker.tui.terminal.keystream import PASTE_LENGTH
from tracker.view.layout.footer import keys_line
from tracker.view.text import BLANK, Line, plain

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
    request = ImportFiles((), monsters="--monsters" in typed.split(), text=text)
    if (report := _imported(session, replace(request, dry_run=True))) is not None:
        session.open(_Preview(session, request, report[:-1]))
    return True


def _imported(session: Session, request: ImportFiles) -> list[str] | None:
    """In table view nothing of the paste is quoted."""

    def shown(line: str) -> str:
        return line if session.viewer is Viewer.GM else _QUOTED.sub('"..."', line)

    try:
        return list(map(shown, session.campaign.import_files(request, session.viewer).lines))
    except Problem as problem:
        session.say(shown(explain(problem, session.viewer)), "danger")
        return None


class _Preview(TextPages):
    def __init__(self, session: Session, request: ImportFiles, report: list[str]) -> None:
        super().__init__({"Pasted": lambda _: [(plain(line),) for line in report]})
        self._session, self._request = session, request

    def press(self, key: str) -> None:
        session = self._session
        if key != "enter":
            super().press(key)
        elif (report := _imported(session, self._request)) is not None:
            session.close_all()
            session.selection.follow(session.board)
            session.say(" ".join(line for line in report if line.startswith(("Added", "Updated"))))

    def footer(self, width: int) -> tuple[Line, Line]:
        return BLANK, keys_line([("Enter", "add"), ("j k", "scroll"), ("Esc", "back")], width)
