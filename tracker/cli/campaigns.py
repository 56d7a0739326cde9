"""Subcommands for the saves folder."""

import click

from tracker.cli.options import Options, campaign_option, gm_option, with_options


@click.command()
@click.argument("name")
@with_options
def new(options: Options, name: str) -> None:
    """Make a campaign, and make it the one in play."""
    options.say(f"Made {options.saves_folder.new(name).name}. To play it: tracker")


@click.command("list")
@with_options
def list_(options: Options) -> None:
    """List the campaigns, and say where they are kept."""
    saves_folder = options.saves_folder
    last = saves_folder.last_played()
    rows = [f"{'*' if name == last else ' '} {name}" for name in saves_folder.names()]
    options.say("\n".join([f"Campaigns in {saves_folder.folder}", *(rows or ["  None yet."])]))


@click.command()
@gm_option
@campaign_option
@with_options
def restore(options: Options) -> None:
    """Go back to the newest good backup, keeping the damaged file."""
    from tracker.store.restore import restore

    options.say("\n".join(restore(options.saves_folder.find(options.name), options.gm)))
