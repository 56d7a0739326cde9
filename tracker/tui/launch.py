"""Starting a screen. The board is drawn first, and Textual is imported while the GM reads it."""

import gc
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.rules.core.problems import Problem
from tracker.store.saves_folder import SavesFolder
from tracker.tui.config import Config
from tracker.tui.screen import Screen
from tracker.view.layout.frame import Scene
from tracker.view.text import BLANK, in_ascii, text_of

if TYPE_CHECKING:
    from textual.driver import Driver

    from tracker.tui.session import Session

Shown = TypeVar("Shown", bound=Screen)


class FirstLook(Screen):
    """The board alone: its keys and its log take a quarter as long again to load."""

    def scene(self, width: int) -> Scene:
        return Scene(self.campaign.name, self.campaign.board(self.viewer), [BLANK, BLANK], ())


def play(open_campaign: Callable[[], Campaign], viewer: Viewer, config: Config) -> None:
    _need_a_terminal()
    first = FirstLook(open_campaign(), viewer)
    session = _show(first, partial(_session_after, first, config), config)
    if session.wants_demo:
        play_demo(session.viewer, config)


def _session_after(first: FirstLook, config: Config, is_demo: bool = False) -> "Session":
    from tracker.tui.board.bindings import keymap
    from tracker.tui.board.hints import greet_demo
    from tracker.tui.session import Session

    session = Session(first.campaign, keymap(config.keys), first.viewer)
    if is_demo:
        greet_demo(session)
    elif warning := session.campaign.warning():
        session.say(warning, "danger")
    return session


def play_demo(viewer: Viewer, config: Config) -> None:
    from tempfile import TemporaryDirectory

    from tracker.demo import build_demo

    _need_a_terminal()
    scratch = TemporaryDirectory(prefix="tracker-demo-")
    with scratch as folder:
        first = FirstLook(build_demo(Path(folder)), viewer)
        _show(first, partial(_session_after, first, config, is_demo=True), config, scratch.cleanup)


def watch(saves_folder: SavesFolder, name: str | None, config: Config) -> None:
    """With no name, it follows the GM from one campaign to another."""
    from tracker.tui.watch import Watch

    _need_a_terminal()
    folder = saves_folder.find(name)
    watching = Watch(lambda: folder if name else saves_folder.find(None))
    _show(watching, lambda: watching, config)


def _need_a_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem(
            "This needs a terminal. Over SSH use ssh -t; in a script, tracker do or show."
        )


def _show(
    first: Screen,
    load: Callable[[], Shown],
    config: Config,
    clean_up: Callable[[], None] = lambda: None,
) -> Shown:
    """Draws `first` at once, then what `load` gives, and only then starts the app."""
    gc.disable()  # Until the app is up: loading Textual makes no garbage worth the search.
    # Textual waits for its next frame before it draws; at 60 a second that is most of a key.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    Screen.has_half_blocks = not config.ascii and os.environ.get("TERM") != "linux"
    if os.name != "posix":
        return _run_app(load(), config, None)
    from tracker.tui.terminal.tty import Terminal

    with Terminal(clean_up) as terminal:
        early = _rows(first, config, *terminal.size())
        terminal.write("\x1b[2J" + "".join(early))
        shown = load()
        whole = _rows(shown, config, *terminal.size())
        terminal.write("".join(row for row in whole if row not in early))
        from tracker.tui.terminal.driver import driver_for

        return _run_app(shown, config, driver_for(terminal))


def _rows(shown: Screen, config: Config, width: int, height: int) -> list[str]:
    """Each moves the cursor to its place, and clears what was there."""
    title, main, _ = shown.draw(width, height)
    texts = (text_of(line).rstrip() for line in title + main)
    rows = [f"\x1b[{y};1H\x1b[K{text}" for y, text in enumerate(texts, start=1)]
    return [in_ascii(row) for row in rows] if config.ascii else rows


def _run_app(shown: Shown, config: Config, driver: "type[Driver] | None") -> Shown:
    from tracker.tui.terminal.app import TrackerApp

    app = TrackerApp(shown, config, driver)
    app.run(mouse=False)
    if app.crash_report:
        raise Problem(f"{app.crash_report}\nThe tracker has crashed. All that it showed is saved.")
    return shown
