"""The Textual app. It has no bindings and nothing to focus: every key goes to the router."""

import gc
import traceback
from functools import cached_property

from rich.console import Console
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver

from tracker.store.saves_folder import styles_folder
from tracker.tui.config import REDRAW_KEY, THEMES, Config
from tracker.tui.screen import Screen
from tracker.tui.terminal.keystream import ESCAPE, AltKey
from tracker.tui.terminal.panes import Palette, Pane
from tracker.view.text import ROLES

POLL_SECONDS = 0.1
WIDE = 120


class AltPressed(events.Event):
    def __init__(self, key: AltKey) -> None:
        super().__init__()
        self.key = key


class Main(Pane):
    """The pane that carries the stylesheets' colours, for all three."""

    COMPONENT_CLASSES = set(ROLES)

    def on_resize(self) -> None:
        assert isinstance(self.app, TrackerApp)
        self.app.paint()


class TrackerApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]

    def __init__(self, shown: Screen, config: Config, driver: type[Driver] | None = None) -> None:
        styles = styles_folder()
        # The other themes' shades turn to mud in 16 colours.
        has_shades = Console(force_terminal=True).color_system in ("256", "truecolor")
        theme = config.theme if has_shades else THEMES[0]
        stylesheets = [styles / "layout.tcss", styles / f"{theme}.tcss"]
        super().__init__(driver, css_path=[*stylesheets], ansi_color=True)
        self.shown = shown
        self.crash_report = ""
        self._title_pane, self._main_pane, self._side_pane = (
            kind(name, lambda: self._palette, config.ascii)
            for kind, name in ((Pane, "title"), (Main, "main"), (Pane, "side"))
        )

    def compose(self) -> ComposeResult:
        yield from (self._title_pane, self._main_pane, self._side_pane)

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)

    def on_ready(self) -> None:
        # Collection is off for a quick start. What is loaded by now stays.
        if not gc.isenabled():
            gc.freeze()
            gc.set_threshold(700, 4, 1)  # With so little left to search, it can search often.
            gc.enable()

    def _poll(self) -> None:
        if self.shown.poll():
            self.paint()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self._route(event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, AltPressed):
            alt = event.key
            for key in [alt.in_a_prompt] if self.shown.is_typing else [ESCAPE, alt.after_escape]:
                self._route(key)
        elif isinstance(event, events.Paste):
            self.shown.paste(event.text)
            self.paint()
        else:
            await super().on_event(event)

    def _route(self, key: str) -> None:
        if self.shown.finished:
            return
        if key == REDRAW_KEY:
            self.screen.refresh()
            return
        self.shown.press(key)
        if self.shown.finished:
            self.exit()
        else:
            self.paint()

    def paint(self) -> None:
        width, height = self._main_pane.size
        if not width:
            return  # Not laid out yet. Its resize will paint.
        side = self._side_pane.size.width if self._side_pane.display else 0
        panes = (self._title_pane, self._main_pane, self._side_pane)
        for pane, lines in zip(panes, self.shown.draw(width + side, height + 1, side), strict=True):
            pane.show(lines)

    @cached_property
    def _palette(self) -> Palette:
        return {role: self._style_of(role) or None for role in ROLES}

    def _style_of(self, role: str) -> Style:
        """The terminal's own colours are left unsaid, since saying them costs bytes."""
        styles = self._main_pane.get_component_styles(role)
        base = self._main_pane.styles
        colours = (
            (styles if styles.has_rule("color") else base).color,
            (styles if styles.has_rule("background") else base).background,
        )
        ink, paper = (None if self.no_color or c.ansi == -1 else c.rich_color for c in colours)
        return Style.from_color(ink, paper) + styles.text_style

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and so the secrets, to a shared screen."""
        error = self._exception or RuntimeError()
        frames = "".join(traceback.format_tb(error.__traceback__))
        self.crash_report = f"{frames}{type(error).__name__}"
        self.panic()
