"""The one way in. A line is run as: lock, reload, parse, apply, save. Only then is it shown.

The language and the engine are loaded at their first use, since showing a board needs neither.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tracker.audience.board import Board, project
from tracker.audience.log import SeenEntry, see_log
from tracker.audience.viewer import Viewer, explain
from tracker.language.requests import ImportFiles, Redo, Strike, Undo, Weigh
from tracker.language.scope import NOTHING_PICKED, Picked, Scope
from tracker.rules.core.dice import Die
from tracker.rules.core.moves import Move
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import NO_LIBRARY, Game, Library
from tracker.rules.history import Entry
from tracker.store.faults import Damaged
from tracker.store.reading import stretches
from tracker.store.save import Save
from tracker.view.text import clip
from tracker.view.wording.entries import entry_text

if TYPE_CHECKING:
    from tracker.audience.spending import Option
    from tracker.forecast.weighing import Forecast
    from tracker.importers.report import Report
    from tracker.language.assist import Assistance
    from tracker.rules.engine import World

_A_SECRET = "something of the GM's"


class Result(NamedTuple):
    lines: list[str]
    entry: SeenEntry | None = None  # Set when the log has only gained or lost this entry.
    is_logged: bool = False  # Whether the log says it all.
    title: str = ""  # Of a result that fills a page.
    to_weigh: Weigh | None = None  # A forecast, which the app works out while it takes keys.


def fair_die(sides: int) -> int:
    from random import randint

    return randint(1, sides)


def _text_or_secret(entry: SeenEntry) -> str:
    return entry_text(entry) or f"{_A_SECRET}."


class Campaign:
    def __init__(self, folder: Path, die: Die = fair_die) -> None:
        self.name = folder.name
        self.save = Save(folder)
        self.save.refresh()
        self.on_progress: Callable[[str], None] = lambda _: None  # Told how a long import goes.
        self._die = die
        self._own_version = self.save.version  # As this process opened it, or last saved it.
        self._boards: dict[Viewer, tuple[Game, Board]] = {}

    @property
    def game(self) -> Game:
        return self.save.head.game

    def board(self, viewer: Viewer) -> Board:
        if viewer not in self._boards or self._boards[viewer][0] is not self.game:
            self._boards[viewer] = (self.game, project(self.game, viewer))
        return self._boards[viewer][1]

    def log(self, viewer: Viewer) -> Iterator[SeenEntry]:
        """Newest first."""
        return see_log(self.save.entries(self.save.head.at), self.game, viewer)

    def log_from_the_start(
        self, viewer: Viewer, on_damage: Callable[[Damaged], None]
    ) -> Iterator[list[SeenEntry]]:
        """Oldest first, a stretch at a time."""
        for entries, strikes in stretches(self.save, on_damage):
            seen = see_log(reversed(entries + strikes), self.game, viewer)
            yield list(seen)[len(strikes) :][::-1]

    def library(self, viewer: Viewer) -> Library:
        return self.save.library() if viewer is Viewer.GM else NO_LIBRARY

    def spend_options(self, creature_id: int, viewer: Viewer) -> "list[Option]":
        from tracker.audience.spending import spend_options

        if creature_id not in self.game.creatures:
            return []
        return spend_options(self.game, creature_id, viewer)

    def scope(self, viewer: Viewer, picked: Picked = NOTHING_PICKED) -> Scope:
        return Scope(self.board(viewer), lambda: self.board(Viewer.GM), self.save.library, picked)

    def assist(self, line: str, viewer: Viewer, picked: Picked = NOTHING_PICKED) -> "Assistance":
        from tracker.language.assist import assist

        board = self.board(viewer)
        return assist(line, Scope(board, lambda: board, lambda: self.library(viewer), picked))

    def warning(self) -> str:
        """What the GM should know of the files. It lasts until the next save."""
        newer = next(iter(self.save.newer_backups().values()), None)
        if newer is None:
            return ""
        return (
            f"An older save has replaced a newer one (log entry {self.save.head.last_number},"
            f" not {newer.last_number}). The newer backups are set aside as you play on."
        )

    def others_last_action(self, viewer: Viewer) -> str | None:
        """What `undo` would take back, if another process has saved since this one did."""
        self.save.refresh()
        if self.save.version == self._own_version:
            return None
        entry = self.save.entry(self.save.head.at)
        return _text_or_secret(self._seen(entry, viewer)) if entry else None

    def upgrade(self) -> None:
        """Rewrite it in today's format. The first action would, if this has not."""
        with self._writing():
            self._own_version = self.save.version

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self.save.locked():
            self.save.refresh()
            if self.save.is_outdated:
                from tracker.store.upgrade import upgrade

                upgrade(self.save)
            yield

    def run(
        self,
        line: str,
        viewer: Viewer,
        picked: Picked = NOTHING_PICKED,
        overrule: bool = False,
        asks: bool = False,
    ) -> Result:
        """Raises a `Problem`, and changes nothing, if it cannot be done and saved.

        `asks` means that the GM is at the keys, and can be asked a question.
        """
        from tracker.language.parser import parse

        with self._writing():
            warning = self.warning()
            request, overruled = parse(line, self.scope(viewer, picked))
            match request:
                case Move():
                    result = self._play(request, overruled or overrule, viewer, asks)
                case Undo():
                    result = self._step(viewer, back=True)
                case Redo():
                    result = self._step(viewer, back=False)
                case Strike(label):
                    result = self._strike(label, viewer)
        if isinstance(request, ImportFiles):
            return self.import_files(request, viewer)
        if isinstance(request, Weigh):
            return Result([], to_weigh=request) if asks else self._forecast(request)
        if warning:
            return result._replace(lines=[warning, *result.lines], is_logged=False)
        return result

    def forecaster(self, request: Weigh) -> "partial[Forecast]":
        """It holds the game as it is now, and so can be called from another thread."""
        from tracker.forecast.weighing import forecast

        return partial(forecast, self.game, self.save.head.next_id, request.encounter)

    def _forecast(self, request: Weigh) -> Result:
        from tracker.view.reports.forecast import forecast_text

        return Result(forecast_text(self.forecaster(request)()).split("\n"), title="Forecast")

    def import_files(self, request: ImportFiles, viewer: Viewer) -> Result:
        warning = self.warning()
        lines = self.import_report(request, viewer).lines
        return Result([warning, *lines] if warning else lines, title="Import")

    def import_report(self, request: ImportFiles, viewer: Viewer) -> "Report":
        """The files are read before the lock is taken, as that can be slow."""
        from tracker.importers.run import run_import

        bring_in = partial(self._bring_in, viewer)
        return run_import(request, self.game.settings, viewer, bring_in, self.on_progress)

    def _bring_in(
        self, viewer: Viewer, move: Move, dry_run: bool
    ) -> "tuple[World, SeenEntry | None]":
        """The world before it, and its entry."""
        from tracker.rules import engine

        if dry_run:
            before = engine.World(self.game, self.save.library())
            engine.apply(before, move, self._die, self.save.head.next_id, False)
            return before, None
        with self._writing():
            before = engine.World(self.game, self.save.library())
            return before, self._play(move, False, viewer).entry

    def _play(self, move: Move, overrule: bool, viewer: Viewer, asks: bool = False) -> Result:
        from tracker.store import recording

        turn = self.game.turn
        seen = self._seen(recording.play(self.save, move, self._die, overrule, asks), viewer)
        self._own_version = self.save.version
        words = [entry_text(seen)]
        if self.game.turn != turn and self.board(viewer).hidden_turn:
            words.append("The GM acts.")
        said = " ".join(filter(None, words)) or "Done, out of the table's sight."
        return Result([said], seen, is_logged=bool(seen.events))

    def _step(self, viewer: Viewer, back: bool) -> Result:
        from tracker.store import recording

        entry = recording.step(self.save, back)
        self._own_version = self.save.version
        seen = self._seen(entry, viewer)
        said = f"{'Undid' if back else 'Redid'}: {_text_or_secret(seen)}"
        return Result([said], None if entry.strikes else seen)

    def _strike(self, label: str, viewer: Viewer) -> Result:
        from tracker.store import recording
        from tracker.store.replay import Blocked
        from tracker.store.strike import entry_to_strike, without_entry

        def in_the_log(n: int) -> SeenEntry:
            return next(seen for seen in self.log(viewer) if seen.n == n)

        target = entry_to_strike(self.save, label)
        try:
            before, after, revised = without_entry(self.save, target)
        except Blocked as blocked:
            later, why = in_the_log(blocked.n), f"{_A_SECRET} would {blocked.how}."
            if later.label and later.events:
                why = f"entry {later.label} ({clip(entry_text(later), 40)}) would {blocked.how}."
                why += f" {explain(blocked.refusal, viewer)}" if blocked.refusal else ""
            raise Refusal(f"Entry {label} cannot be struck: {why}") from blocked
        said = f"Struck out entry {label}: {_text_or_secret(in_the_log(target.n))}"
        recording.strike(self.save, target, before, after, revised)
        self._own_version = self.save.version
        board = self.board(viewer)
        if after.game.turn != before.game.turn and (active := board.find(board.turn)):
            said += f" It is now {active.name}'s turn."
        return Result([said])

    def _seen(self, entry: Entry, viewer: Viewer) -> SeenEntry:
        return next(see_log([entry], self.game, viewer))
