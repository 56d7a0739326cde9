"""Subcommands for files and the library."""

import sys

import click

from tracker.audience.viewer import Viewer
from tracker.cli.options import Options, campaign_option, gm_option, with_options
from tracker.language.requests import ImportFiles
from tracker.rules.core.problems import Problem
from tracker.view.text import text_of


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--monsters", is_flag=True, help="A sheet's rows are monsters, not PCs.")
@click.option("--dry-run", is_flag=True, help="Say what it would do, and change nothing.")
@gm_option
@campaign_option
@with_options
def import_(options: Options, files: tuple[str, ...], monsters: bool, dry_run: bool) -> None:
    """Read party sheets (CSV, TSV) and monster files (JSON)."""
    campaign = options.to_read() if dry_run else options.to_play()
    request = ImportFiles(files, monsters, dry_run)
    options.say("\n".join(campaign.import_files(request, options.viewer(Viewer.TABLE)).lines))


@click.command()
@gm_option
@campaign_option
@with_options
def export(options: Options) -> None:
    """Print the party as CSV."""
    from tracker.importers.export import party_csv

    text = party_csv(options.to_read().board(options.viewer(Viewer.PLAYERS)))
    # Without the mark, Excel reads UTF-8 as a Windows code page.
    marked = not (text.isascii() or sys.stdout.isatty())
    click.echo(text.encode("utf-8-sig" if marked else "utf-8"), nl=False)


@click.command()
@gm_option
@campaign_option
@with_options
def library(options: Options) -> None:
    """List the library and prepared encounters; needs --gm."""
    from tracker.view.reports.library import library_rows

    if not options.gm:
        raise Problem("The library is secret. To see it: tracker library --gm")
    options.say("\n".join(map(text_of, library_rows(options.to_read().library(Viewer.GM)))))
