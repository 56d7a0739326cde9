"""Subcommands for files and the library."""

import gc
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
@click.option("--column", multiple=True, metavar="FIELD=HEADER", help="What a column holds.")
@click.option("--encoding", default="", help="Of the text, if it is guessed wrong.")
@gm_option
@campaign_option
@with_options
def import_(
    options: Options,
    files: tuple[str, ...],
    monsters: bool,
    dry_run: bool,
    column: tuple[str, ...],
    encoding: str,
) -> None:
    """Read sheets, stat blocks as text, and other tools' monster files."""
    from tracker.language.commands.imports import read_column

    columns = tuple(map(read_column, column))
    campaign = options.to_read() if dry_run else options.to_play()
    request = ImportFiles(files, monsters, dry_run, columns, encoding, takes_pipes=True)
    gc.set_threshold(50_000)  # What is read is large, and holds no cycles.
    if sys.stderr.isatty():
        campaign.on_progress = _show_progress
    try:
        result = campaign.import_files(request, options.viewer(Viewer.TABLE))
    finally:
        campaign.on_progress("")
    options.say("\n".join(result.lines))


def _show_progress(words: str) -> None:
    click.echo(f"\r\x1b[K{words}", nl=False, err=True)


@click.command()
@gm_option
@campaign_option
@with_options
def export(options: Options) -> None:
    """Print the party as CSV."""
    from tracker.importers.tables.export import party_csv

    text = party_csv(options.to_read().board(options.viewer(Viewer.PLAYERS)))
    # Without the mark, Excel reads UTF-8 as a Windows code page.
    marked = not (text.isascii() or sys.stdout.isatty())
    click.echo(text.encode("utf-8-sig" if marked else "utf-8"), nl=False)


@click.command()
@click.argument("words", nargs=-1)
@click.option("--cr", metavar="RANGE", help="Only these ratings: 2, 1/4-3 or 10+.")
@gm_option
@campaign_option
@with_options
def library(options: Options, words: tuple[str, ...], cr: str | None) -> None:
    """Search the library and the bundled monsters by name and type; needs --gm."""
    from tracker.view.reports.library import Search, library_rows, read_ratings

    if not options.gm:
        raise Problem("The library is secret. To see it: tracker library --gm")
    search = Search(" ".join(words), None if cr is None else read_ratings(cr))
    campaign = options.to_read()
    edition = campaign.game.settings.traits.bestiary
    rows = library_rows(campaign.library(Viewer.GM), edition, search)
    options.say("\n".join(text_of(row).rstrip() for row in rows))
