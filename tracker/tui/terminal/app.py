"""The Textual app. It has no bindings and nothing to focus: every key goes to the router."""

import gc
import traceback
from collections.abc import Iterable
from functools import cached_property
from itertools import zip_longest

from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver

from tracker.store.saves_folder import styles_folder
from tracker.tui.config import REDRAW_KEY, THEMES, Config
from tracker.tui.screen import Screen
from tracker.tui.terminal.keys import ESCAPE
from tracker.tui.terminal.keystream import AltKey
from tracker.tui.terminal.panes import Main, Palette, Pane
from tracker.tui.terminal.pen import Pen, look_of
from tracker.view.text import BLANK, ROLES, Line, line_in_ascii

POLL_SECONDS = 0.1
WIDE = 120


class AltPressed(events.Event):
    def __init__(self, key: AltKey) -> None:
        super().__init__()
        self.key = key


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
        shown.repaint = self.paint
        self.crash_report = ""
        self._ascii_only = config.ascii
        self._room = (0, 0, 0)  # The main pane's width and height, and the side pane's width.
        self._is_behind = False
        self._panes = [
            kind(name, lambda: self._palette, self._lay_out)
            for kind, name in ((Pane, "title"), (Main, "main"), (Pane, "side"))
        ]
        _, self._main_pane, self._side_pane = self._panes

    def compose(self) -> ComposeResult:
        yield from self._panes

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

    def _lay_out(self) -> None:
        width, height = self._main_pane.size
        side = self._side_pane.size.width if self._side_pane.display else 0
        if width and (width, height, side) != self._room:
            self._room = (width, height, side)
            for pane, lines in zip(self._panes, self._draw(), strict=True):
                pane.lines = lines
                pane.refresh()

    def _draw(self) -> Iterable[list[Line]]:
        width, height, side = self._room
        panes = self.shown.draw(width + side, height + 1, side)
        if self._ascii_only:
            return [list(map(line_in_ascii, lines)) for lines in panes]
        return panes

    def paint(self) -> None:
        """Sends what has changed. Of keys that came together, only the last one's screen goes."""
        if not self._room[0]:
            return  # Not laid out yet.
        drawn = self._draw()
        if self.message_queue_size:
            self._is_behind = True
            return
        self._is_behind = False
        corners = ((0, 0), (0, 1), (self._room[0], 1))
        for pane, (x, top), lines in zip(self._panes, corners, drawn, strict=True):
            for y, (old, new) in enumerate(zip_longest(pane.lines, lines, fillvalue=BLANK), top):
                if old != new:
                    self._pen.rewrite(x, y, old, new)
            pane.lines = lines
        if (written := self._pen.lift()) and self._driver:
            self._driver.write(written)
            self._driver.flush()

    def on_idle(self) -> None:
        if self._is_behind:
            self.paint()

    @cached_property
    def _pen(self) -> Pen:
        return Pen({role: look_of(style or Style()) for role, style in self._palette.items()})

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
        shades = ColorSystem.EIGHT_BIT
        ink, paper = (
            None if self.no_color or each.ansi == -1 else each.rich_color.downgrade(shades)
            for each in colours
        )
        return Style.from_color(ink, paper) + styles.text_style

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and so the secrets, to a shared screen."""
        error = self._exception or RuntimeError()
        frames = "".join(traceback.format_tb(error.__traceback__))
        self.crash_report = f"{frames}{type(error).__name__}"
        self.panic()
