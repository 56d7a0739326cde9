"""The command `forecast`."""

from tracker.audience.viewer import Viewer
from tracker.language.commands.library import encounter_names, read_encounter
from tracker.language.reader import Reader, in_quotes
from tracker.language.requests import Weigh
from tracker.language.scope import Scope
from tracker.rules.core.problems import Refusal


def forecast(reader: Reader) -> Weigh:
    if reader.scope.board.viewer is not Viewer.GM:
        reader.expect("in GM view only")
        raise Refusal("A forecast is secret. Open GM view first, or from the shell add --gm.")
    if reader.peek():
        return Weigh(read_encounter(reader))
    reader.expect(
        "an encounter, or Enter for the board", lambda: encounter_names(reader), names=True
    )
    return Weigh()


def weigh_by_name(name: str, scope: Scope) -> Weigh:
    return forecast(Reader(in_quotes(name) if name.strip() else "", scope))
