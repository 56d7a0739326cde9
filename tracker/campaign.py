"""The one way in. A line is run as: lock, reload, parse, apply, save. Only then is it shown."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from tracker.audience.board import Board, project
from tracker.audience.log import SeenEntry, see_log, shows_nothing
from tracker.audience.spending import Option, spend_options
from tracker.audience.viewer import Viewer, explain
from tracker.language.assist import Assistance, assist
from tracker.language.parser import parse
from tracker.language.requests import ImportFiles, Redo, Strike, Undo
from tracker.language.scope import NOTHING_PICKED, Picked, Scope
from tracker.rules import engine
from tracker.rules.core.dice import Die
from tracker.rules.core.events import Event
from tracker.rules.core.moves import Move
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import NO_LIBRARY, Game, Library
from tracker.rules.engine import World
from tracker.rules.history import Entry, Summary
from tracker.rules.library.moves import LibraryMove
from tracker.rules.record.events import Struck
from tracker.store.patches import difference, patched
from tracker.store.save import Head, Save
from tracker.view.text import clip
from tracker.view.wording.entries import entry_text

_A_SECRET = "something of the GM's"


class Result(NamedTuple):
    lines: list[str]
    entry: SeenEntry | None = None  # Set when the log has only gained or lost this entry.
    is_logged: bool = False  # Whether the log says it all.
    title: str = ""  # Of a result that fills a page.


def fair_die(sides: int) -> int:
    return random.randint(1, sides)


def _text_or_secret(entry: SeenEntry) -> str:
    return entry_text(entry) or f"{_A_SECRET}."


class Campaign:
    def __init__(self, folder: Path, die: Die = fair_die) -> None:
        self.name = folder.name
        self.save = Save(folder)
        self.save.refresh()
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

    def library(self, viewer: Viewer) -> Library:
        return self.save.library() if viewer is Viewer.GM else NO_LIBRARY

    def spend_options(self, creature_id: int, viewer: Viewer) -> list[Option]:
        if creature_id not in self.game.creatures:
            return []
        return spend_options(self.game, creature_id, viewer)

    def assist(self, line: str, viewer: Viewer, picked: Picked = NOTHING_PICKED) -> Assistance:
        board = self.board(viewer)
        return assist(line, Scope(board, lambda: board, lambda: self.library(viewer), picked))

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
        with self.save.locked():
            self.save.refresh()
            scope = Scope(
                self.board(viewer), lambda: self.board(Viewer.GM), self.save.library, picked
            )
            request, overruled = parse(line, scope)
            match request:
                case Move():
                    return self._play(request, overruled or overrule, viewer, asks)
                case Undo():
                    return self._step(viewer, back=True)
                case Redo():
                    return self._step(viewer, back=False)
                case Strike(label):
                    return self._strike(label, viewer)
        return self.import_files(request, viewer)

    def others_last_action(self, viewer: Viewer) -> str | None:
        """What `undo` would take back, if another process has saved since this one did."""
        self.save.refresh()
        if self.save.version == self._own_version:
            return None
        entry = next(self.save.entries(self.save.head.at), None)
        return _text_or_secret(self._seen(entry, viewer)) if entry else None

    def import_files(self, request: ImportFiles, viewer: Viewer) -> Result:
        """The files are read before the lock is taken, as that can be slow."""
        from tracker.importers.run import run_import

        bring_in = partial(self._bring_in, viewer)
        lines = run_import(request, self.game.settings, viewer, bring_in)
        return Result(lines, title="Import")

    def _bring_in(
        self, viewer: Viewer, move: Move, dry_run: bool
    ) -> tuple[World, SeenEntry | None]:
        """The world before it, and its entry."""
        if dry_run:
            before = self._world(with_library=True)
            engine.apply(before, move, self._die, self.save.head.next_id, False)
            return before, None
        with self.save.locked():
            self.save.refresh()
            return self._world(with_library=True), self._play(move, False, viewer).entry

    def _world(self, with_library: bool) -> World:
        return World(self.game, self.save.library() if with_library else NO_LIBRARY)

    def _play(self, move: Move, overrule: bool, viewer: Viewer, asks: bool = False) -> Result:
        head = self.save.head
        before = self._world(isinstance(move, LibraryMove))
        outcome = engine.apply(before, move, self._die, head.next_id, overrule, asks)
        entry = replace(
            self._new_entry(before, outcome.world, outcome.events),
            move=msgspec.to_builtins(move),
            dice=outcome.dice,
            next_id=head.next_id,
            overruled=outcome.overruled,
            during=(before.game.round, before.game.turn),
        )
        self._commit(replace(head, next_id=outcome.next_id), before, outcome.world, entry)
        seen = self._seen(entry, viewer)
        words = [entry_text(seen)]
        if self.game.turn != before.game.turn and self.board(viewer).hidden_turn:
            words.append("The GM acts.")
        return Result(
            [" ".join(filter(None, words)) or "Done, out of the table's sight."],
            seen,
            bool(seen.events),
        )

    def _step(self, viewer: Viewer, back: bool) -> Result:
        head = self.save.head
        n = head.at if back else head.at + 1
        entry = next(self.save.entries(n), None) if 1 <= n <= head.top else None
        if entry is None:
            raise Refusal(f"There is nothing to {'undo' if back else 'redo'}.")
        patch = entry.back if back else entry.forward
        before = self._world("library" in patch)
        moved = head.before(entry) if back else head.after(entry)
        self._commit(moved, before, patched(before, patch), None)
        seen = self._seen(entry, viewer)
        said = f"{'Undid' if back else 'Redid'}: {_text_or_secret(seen)}"
        return Result([said], None if entry.strikes else seen)

    def _strike(self, label: str, viewer: Viewer) -> Result:
        from tracker.store.strike import Blocked, entry_to_strike, without_entry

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
        entry = self._new_entry(before, after, (Struck(label),))
        self._commit(
            self.save.head, before, after, replace(entry, strikes=target.n, revised=revised)
        )
        board = self.board(viewer)
        if after.game.turn != before.game.turn and (active := board.find(board.turn)):
            said += f" It is now {active.name}'s turn."
        return Result([said])

    def _new_entry(self, before: World, after: World, events: tuple[Event, ...]) -> Entry:
        return Entry(
            n=self.save.head.at + 1,
            label=self.save.head.next_label(secret=shows_nothing(events, after.game)),
            summary=Summary(after.game.day, after.game.round, events),
            back=difference(after, before),
            forward=difference(before, after),
        )

    def _commit(self, head: Head, before: World, after: World, entry: Entry | None) -> None:
        head = replace(head, game=after.game)
        self.save.commit(head, entry, None if after.library is before.library else after.library)
        self._own_version = self.save.version

    def _seen(self, entry: Entry, viewer: Viewer) -> SeenEntry:
        return next(see_log([entry], self.game, viewer))
