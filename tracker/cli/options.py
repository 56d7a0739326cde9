"""What the subcommands share."""

import locale
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.store.saves_folder import SavesFolder
from tracker.view.text import in_ascii

if TYPE_CHECKING:
    from tracker.tui.config import Config


@dataclass
class Options:
    name: str | None = None
    saves: Path | None = None
    gm: bool = False
    ascii: bool = False

    @cached_property
    def saves_folder(self) -> SavesFolder:
        return SavesFolder(self.saves)

    def viewer(self, otherwise: Viewer) -> Viewer:
        return Viewer.GM if self.gm else otherwise

    def to_read(self) -> Campaign:
        return Campaign(self.saves_folder.find(self.name))

    def to_play(self) -> Campaign:
        return Campaign(self.saves_folder.find_or_create(self.name))

    def config(self) -> "Config":
        from tracker.tui.config import config_path, load_config

        config = load_config(config_path())
        return config._replace(ascii=config.ascii or self.ascii or not locale_is_utf8())

    def say(self, text: str) -> None:
        """Names in a file or a pipe stay whole, whatever the locale."""
        plain = self.ascii or (sys.stdout.isatty() and not locale_is_utf8())
        click.echo((in_ascii(text) if plain else text).encode(errors="replace"))


def locale_is_utf8() -> bool:
    """Python quietly turns LANG=C into UTF-8, but a user who set it meant it."""
    asked_for_c = os.environ.get("LANG") in ("C", "POSIX") and not os.environ.get("LC_ALL")
    if asked_for_c and os.environ.get("LC_CTYPE", "C.UTF-8") == "C.UTF-8":
        return False
    return os.name != "posix" or locale.getencoding().lower().replace("-", "") == "utf8"


with_options = click.make_pass_decorator(Options, ensure=True)


def shared(*names: str, **settings: Any) -> Callable[[Any], Any]:
    """An option that is kept in `Options`, so that a subcommand can take it too."""

    def keep(context: click.Context, option: click.Parameter, value: object) -> None:
        if value not in (None, False):
            setattr(context.ensure_object(Options), str(option.name), value)

    return click.option(*names, callback=keep, expose_value=False, **settings)


def _campaign_names(context: click.Context, _: click.Parameter, begun: str) -> list[str]:
    return [
        name
        for name in context.ensure_object(Options).saves_folder.names()
        if name.startswith(begun)
    ]


campaign_option = shared(
    "-c", "--campaign", "name", help="Pick a campaign.", shell_complete=_campaign_names
)


gm_option = shared("--gm", is_flag=True, help="Show the secrets.")


ascii_option = shared("--ascii", is_flag=True, help="Draw with plain ASCII.")


def print_json(document: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(document)))
