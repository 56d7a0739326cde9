"""Starting a screen. The board is drawn first, and Textual is imported while the GM reads it."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.demo import build_demo
from tracker.rules.core.problems import Problem
from tracker.store.saves_folder import SavesFolder
from tracker.tui.board.bindings import keymap
from tracker.tui.board.hints import greet_demo
from tracker.tui.config import Config
from tracker.tui.screen import Screen
from tracker.tui.session import Session
from tracker.tui.watch import Watch
from tracker.view.text import in_ascii, text_of

if TYPE_CHECKING:
    from textual.driver import Driver


def play(open_campaign: Callable[[], Campaign], viewer: Viewer, config: Config) -> None:
    _need_a_terminal()
    session = Session(open_campaign(), keymap(config.keys), viewer)
    if warning := session.campaign.warning():
        session.say(warning, "danger")
    _show(session, config)
    if session.wants_demo:
        play_demo(session.viewer, config)


def play_demo(viewer: Viewer, config: Config) -> None:
    from tempfile import TemporaryDirectory

    _need_a_terminal()
    scratch = TemporaryDirectory(prefix="tracker-demo-")
    with scratch as folder:
        session = Session(build_demo(Path(folder)), keymap(config.keys), viewer)
        greet_demo(session)
        _show(session, config, scratch.cleanup)


def watch(saves_folder: SavesFolder, name: str | None, config: Config) -> None:
    """With no name, it follows the GM from one campaign to another."""
    _need_a_terminal()
    folder = saves_folder.find(name)
    _show(Watch(lambda: folder if name else saves_folder.find(None)), config)


def _need_a_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem(
            "This needs a terminal. Over SSH use ssh -t; in a script, tracker do or show."
        )


def _show(shown: Screen, config: Config, clean_up: Callable[[], None] = lambda: None) -> None:
    gc.disable()  # Until the app is up: loading Textual makes no garbage worth the search.
    # Textual waits for its next frame before it draws; at 60 a second that is most of a key.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    shown.has_half_blocks = not config.ascii and os.environ.get("TERM") != "linux"
    if os.name != "posix":
        _run_app(shown, config, None)
        return
    from tracker.tui.terminal.tty import Terminal

    with Terminal(clean_up) as terminal:
        terminal.write(_early_board(shown, config, *terminal.size()))
        from tracker.tui.terminal.driver import driver_for

        _run_app(shown, config, driver_for(terminal))


def _early_board(shown: Screen, config: Config, width: int, height: int) -> str:
    title, main, _ = shown.draw(width, height)
    rows = [text_of(line).rstrip() for line in title + main]
    text = "\x1b[2J" + "".join(f"\x1b[{y};1H{row}" for y, row in enumerate(rows, start=1))
    return in_ascii(text) if config.ascii else text


def _run_app(shown: Screen, config: Config, driver: "type[Driver] | None") -> None:
    from tracker.tui.terminal.app import TrackerApp

    app = TrackerApp(shown, config, driver)
    app.run(mouse=False)
    if app.crash_report:
        raise Problem(f"{app.crash_report}\nThe tracker has crashed. All that it showed is saved.")
