"""The settings menu, and the way into GM view."""

from functools import partial

from tracker.audience.viewer import Viewer
from tracker.rules.core.settings import SETTINGS, Setting
from tracker.tui.modes.menu import Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.text import faint, strong

_OF_THE_HOUSE_RULES = ("will", "short-rest", "naturals", "defense", "mental")


def open_settings_menu(session: Session) -> None:
    def values(setting: Setting) -> MenuContent:
        now = setting.value_in(session.board.settings)
        choices = [
            entry(str(number), value, f"{meaning} (now)" if value == now else meaning,
                    partial(_change, session, setting, value))
            for number, (value, meaning) in enumerate(setting.values.items(), start=1)
        ]  # fmt: skip
        return MenuContent((strong(setting.label),), choices)

    def content() -> MenuContent:
        settings = session.board.settings
        choices = [
            entry(each.key, each.label, each.value_in(settings),
                    partial(session.open, Menu(partial(values, each))))
            for each in SETTINGS.values()
            if settings.rules != "none" or each.name not in _OF_THE_HOUSE_RULES
        ]  # fmt: skip
        return MenuContent((strong("Settings"), faint("  for this campaign")), choices)

    session.open(Menu(content))


def _change(session: Session, setting: Setting, value: str) -> None:
    run = partial(session.run, f"set {setting.name} {value}")
    if session.board.round is None:
        run()
    else:
        session.confirm(
            "Change the rules in mid-fight?", f"{setting.label}: {setting.values[value]}", run
        )


def switch_view(session: Session) -> None:
    if session.viewer is Viewer.GM:
        session.set_viewer(Viewer.TABLE)
    else:
        show = partial(session.set_viewer, Viewer.GM)
        session.confirm("Show the secrets?", "nobody else can see this screen", show)
