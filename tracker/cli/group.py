"""The `tracker` command, its options and its subcommands."""

from pathlib import Path

import click

from tracker import __version__
from tracker.cli import campaigns, forecast, imports, playing, reports, without_click
from tracker.cli.options import (
    Options,
    ascii_option,
    campaign_option,
    gm_option,
    shared,
    with_options,
)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@campaign_option
@shared(
    "--saves",
    type=click.Path(readable=False, path_type=Path),
    is_eager=True,
    metavar="DIRECTORY",
    help="The folder of campaigns; also TRACKER_SAVES.",
)
@gm_option
@ascii_option
@click.version_option(__version__, prog_name="tracker")
@with_options
def tracker(options: Options) -> None:
    """A combat tracker for the Resolve and Willpower house rules.

    With no command, it opens the campaign played last.
    """
    if click.get_current_context().invoked_subcommand is None:
        without_click.open_app(options)


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that gives a shell Tab completion."""
    from click.shell_completion import shell_complete

    shell_complete(tracker, {}, "tracker", "_TRACKER_COMPLETE", f"{shell}_source")


for subcommand in (
    playing.demo,
    playing.watch,
    playing.do,
    reports.show,
    reports.log,
    forecast.forecast,
    imports.import_,
    imports.export,
    imports.library,
    campaigns.new,
    campaigns.list_,
    campaigns.restore,
    completion,
):
    tracker.add_command(subcommand)
