"""Subcommands that play the game, or follow it."""

import io
import sys
from collections.abc import Iterable, Iterator

import click

from tracker.audience.viewer import Viewer, explain
from tracker.cli.options import Options, ascii_option, campaign_option, gm_option, with_options
from tracker.rules.core import limits
from tracker.rules.core.problems import Problem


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

    launch.watch(options.saves_folder, options.name, options.config())


@click.command()
@click.argument("commands", nargs=-1, required=True)
@gm_option
@campaign_option
@with_options
def do(options: Options, commands: tuple[str, ...]) -> None:
    """Run commands, one an argument; - reads them from standard input."""
    campaign, viewer = options.to_play(), options.viewer(Viewer.TABLE)
    for line in _lines(commands):
        is_command = line.strip() and not line.lstrip().startswith("#")
        if is_command or len(line) > limits.LINE_LENGTH:
            try:
                options.say("\n".join(campaign.run(line, viewer).lines))
            except Problem as problem:
                raise Problem(explain(problem, viewer)) from problem


def _lines(arguments: Iterable[str]) -> Iterator[str]:
    for argument in arguments:
        if argument == "-":
            script = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
            while line := script.readline(limits.LINE_LENGTH + 2):
                yield line.removesuffix("\n")
            script.detach()
        else:
            yield argument
