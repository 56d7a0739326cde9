"""The settings menu, and the way into GM view."""

from functools import partial

from tracker.audience.viewer import Viewer
from tracker.rules.core.settings import SETTINGS, Setting
from tracker.tui.modes.menu import Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.text import faint, strong


def open_settings_menu(session: Session) -> None:
    def values(setting: Setting) -> MenuContent:
        now = setting.value_in(session.board.settings)
        choices = [
            entry(str(number), value, meaning + " (now)" * (value == now),
                    partial(session.run, f"set {setting.name} {value}"))
            for number, (value, meaning) in enumerate(setting.values.items(), start=1)
        ]  # fmt: skip
        return MenuContent((strong(setting.label),), choices)

    def content() -> MenuContent:
        choices = [
            entry(each.key, each.label, each.value_in(session.board.settings),
                    partial(session.open, Menu(partial(values, each))))
            for each in SETTINGS.values()
        ]  # fmt: skip
        return MenuContent((strong("Settings"), faint("  for this campaign")), choices)

    session.open(Menu(content))


def switch_view(session: Session) -> None:
    if session.viewer is Viewer.GM:
        session.set_viewer(Viewer.TABLE)
        return
    choices = [
        entry(
            "y", "Yes", "nobody else can see this screen", partial(session.set_viewer, Viewer.GM)
        ),
        entry("n", "No", "", session.close_all),
    ]
    session.open(Menu(lambda: MenuContent((strong("Show the secrets?"),), choices)))
