"""The subcommand `forecast`."""

import sys

import click

from tracker.audience.viewer import Viewer
from tracker.cli.options import Options, campaign_option, gm_option, print_json, with_options

PIPED_WIDTH = 100


@click.command()
@click.argument("encounter", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--seed", type=click.IntRange(0, 2**64), default=0, metavar="N", help="Other dice.")
@gm_option
@campaign_option
@with_options
def forecast(options: Options, encounter: tuple[str, ...], as_json: bool, seed: int) -> None:
    """Weigh the party against an encounter, or the board. It needs --gm."""
    import shutil

    from tracker.language.commands.forecast import weigh_by_name
    from tracker.view.reports.forecast import forecast_json, forecast_text

    campaign, viewer = options.to_read(), options.viewer(Viewer.PLAYERS)
    request = weigh_by_name(" ".join(encounter), campaign.scope(viewer))
    found = campaign.forecaster(request)(seed=seed)
    if as_json:
        print_json(forecast_json(found))
    else:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else PIPED_WIDTH
        options.say(forecast_text(found, max(45, width)))
