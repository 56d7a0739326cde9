"""The options that several subcommands take."""

from collections.abc import Callable
from typing import Any

import click
import msgspec

from tracker.cli.context import Options as Options
from tracker.cli.streams import write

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
    write(msgspec.json.format(msgspec.json.encode(document)) + b"\n")
