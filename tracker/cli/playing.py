"""Subcommands that play the game, or follow it."""

import click

from tracker.audience.viewer import Viewer
from tracker.cli import without_click
from tracker.cli.options import Options, ascii_option, campaign_option, gm_option, with_options
from tracker.rules.core.problems import Problem
from tracker.store.faults import Forbidden


@click.command()
@gm_option
@ascii_option
@with_options
def demo(options: Options) -> None:
    """Open a fresh demo fight, which is not kept."""
    from tracker.tui import launch

    launch.play_demo(options.viewer(Viewer.TABLE), options.config())


@click.command()
@ascii_option
@campaign_option
@with_options
def watch(options: Options) -> None:
    """The players' screen: read-only, and live."""
    from tracker.tui import launch

    try:
        launch.watch(options.saves_folder, options.name, options.config())
    except Forbidden as fault:
        raise Problem(
            f"{fault.reason} Saves hold the secrets, so only the GM's own account reads them."
            " For players, see 'A key for the players' in docs/shared-screen.md."
        ) from fault


@click.command()
@click.argument("commands", nargs=-1, required=True)
@gm_option
@campaign_option
@with_options
def do(options: Options, commands: tuple[str, ...]) -> None:
    """Run commands, one an argument; - reads them from standard input."""
    without_click.run_commands(options, commands)
