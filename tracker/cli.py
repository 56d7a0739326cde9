"""The command line. A subcommand imports only what it needs: start-up is most of its time."""

import gc
import io
import locale
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from tracker import __version__
from tracker.audience.log import SeenEntry
from tracker.audience.viewer import Viewer, explain
from tracker.campaign import Campaign
from tracker.language.scope import ImportFiles
from tracker.rules import limits
from tracker.rules.problems import Mistake, Problem, quoted
from tracker.store.faults import StoreFault
from tracker.store.shelf import Shelf
from tracker.view.text import in_ascii, text_of

if TYPE_CHECKING:
    from tracker.tui.config import Config

UNBOUNDED_WIDTH = 400


@dataclass
class Options:
    name: str | None = None
    saves: Path | None = None
    gm: bool = False
    ascii: bool = False

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.saves)

    def viewer(self, otherwise: Viewer) -> Viewer:
        return Viewer.GM if self.gm else otherwise

    def to_read(self) -> Campaign:
        return Campaign(self.shelf.find(self.name))

    def to_play(self) -> Campaign:
        return Campaign(self.shelf.find_or_create(self.name))

    def config(self) -> "Config":
        from tracker.tui.config import config_path, load_config

        config = load_config(config_path())
        return config._replace(ascii=config.ascii or self.ascii or not _locale_is_utf8())

    def say(self, text: str) -> None:
        """Names in a file or a pipe stay whole, whatever the locale."""
        plain = self.ascii or (sys.stdout.isatty() and not _locale_is_utf8())
        click.echo((in_ascii(text) if plain else text).encode(errors="replace"))


def _locale_is_utf8() -> bool:
    """Python quietly turns LANG=C into UTF-8, but a user who set it meant it."""
    asked_for_c = os.environ.get("LANG") in ("C", "POSIX") and not os.environ.get("LC_ALL")
    if asked_for_c and os.environ.get("LC_CTYPE", "C.UTF-8") == "C.UTF-8":
        return False
    return os.name != "posix" or locale.getencoding().lower().replace("-", "") == "utf8"


with_options = click.make_pass_decorator(Options, ensure=True)


def _shared(*names: str, **settings: Any) -> Callable[[Any], Any]:
    """An option that is kept in `Options`, so that a subcommand can take it too."""

    def keep(context: click.Context, option: click.Parameter, value: object) -> None:
        if value not in (None, False):
            setattr(context.ensure_object(Options), str(option.name), value)

    return click.option(*names, callback=keep, expose_value=False, **settings)


def _campaign_names(context: click.Context, _: click.Parameter, begun: str) -> list[str]:
    return [name for name in context.ensure_object(Options).shelf.names() if name.startswith(begun)]


campaign_option = _shared(
    "-c", "--campaign", "name", help="Pick a campaign.", shell_complete=_campaign_names
)
gm_option = _shared("--gm", is_flag=True, help="Show the secrets.")
ascii_option = _shared("--ascii", is_flag=True, help="Draw with plain ASCII.")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@campaign_option
@_shared(
    "--saves",
    envvar="TRACKER_SAVES",
    type=click.Path(file_okay=False, path_type=Path),
    is_eager=True,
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
        from tracker.tui import launch

        launch.play(options.to_play, options.viewer(Viewer.TABLE), options.config())


@tracker.command()
@gm_option
@ascii_option
@with_options
def demo(options: Options) -> None:
    """Open a fresh demo fight, which is not kept."""
    from tracker.tui import launch

    launch.play_demo(options.viewer(Viewer.TABLE), options.config())


@tracker.command()
@ascii_option
@campaign_option
@with_options
def watch(options: Options) -> None:
    """The players' screen: read-only, and live."""
    from tracker.tui import launch

    launch.watch(options.shelf, options.name, options.config())


@tracker.command()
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


@tracker.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@gm_option
@ascii_option
@campaign_option
@with_options
def show(options: Options, as_json: bool) -> None:
    """Print the board."""
    import shutil

    from tracker.view.printout import board_json, board_text

    campaign = options.to_read()
    board = campaign.board(options.viewer(Viewer.PLAYERS))
    if as_json:
        _print_json(board_json(campaign.name, board))
    else:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else UNBOUNDED_WIDTH
        options.ascii |= not _locale_is_utf8()
        options.say(board_text(campaign.name, board, max(60, width)))


def _print_json(document: object) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(document)))


@tracker.command()
@click.option("--format", "form", type=click.Choice(["text", "markdown", "json"]), default="text")
@click.option("--recap", is_flag=True, help="Sum it up for the group.")
@click.option("--days", metavar="A-B", help="Only these game days: 3, 3-5, 3- or -5.")
@click.option("--last-fight", is_flag=True, help="Only the last fight.")
@gm_option
@campaign_option
@with_options
def log(options: Options, form: str, recap: bool, days: str | None, last_fight: bool) -> None:
    """Print the log, oldest first."""
    from tracker.view import story
    from tracker.view.recap import outline, recap_of

    campaign, viewer = options.to_read(), options.viewer(Viewer.PLAYERS)
    chosen: Iterable[SeenEntry] = campaign.log(viewer)
    if days is not None:
        chosen = story.on_days(chosen, *_range_of_days(days))
    if last_fight:
        chosen = story.last_fight(chosen)
    entries = [entry for entry in _while_readable(chosen) if entry.events][::-1]
    summed_up = recap_of(entries, campaign.board(viewer)) if recap else None
    if form == "json":
        _print_json(summed_up or story.log_json(entries))
    elif summed_up:
        options.say(story.recap_text(campaign.name, outline(summed_up), form == "markdown"))
    else:
        options.say(story.log_text(campaign.name, entries, form == "markdown"))


def _while_readable(entries: Iterable[SeenEntry]) -> Iterator[SeenEntry]:
    try:
        yield from entries
    except StoreFault as fault:
        click.echo(fault.reason, err=True)


def _range_of_days(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{0,12})(-?)([0-9]{0,12})", text.replace(" ", "")):
        first = int(match[1] or 1)
        last = int(match[3] or sys.maxsize) if match[2] else first
        if first <= last and (match[1] or match[3]):
            return first, last
    raise Mistake(f"--days takes a day or a rising range, such as 3 or 3-5, not {quoted(text)}.")


@tracker.command("import")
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


@tracker.command()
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


@tracker.command()
@gm_option
@campaign_option
@with_options
def library(options: Options) -> None:
    """List the library and prepared encounters; needs --gm."""
    from tracker.view.help import library_rows

    if not options.gm:
        raise Problem("The library is secret. To see it: tracker library --gm")
    options.say("\n".join(map(text_of, library_rows(options.to_read().library(Viewer.GM)))))


@tracker.command()
@click.argument("name")
@with_options
def new(options: Options, name: str) -> None:
    """Make a campaign, and make it the one in play."""
    options.say(f"Made {options.shelf.new(name).name}. To play it: tracker")


@tracker.command("list")
@with_options
def list_(options: Options) -> None:
    """List the campaigns, and say where they are kept."""
    shelf = options.shelf
    last = shelf.last_played()
    rows = [f"{'*' if name == last else ' '} {name}" for name in shelf.names()]
    options.say("\n".join([f"Campaigns in {shelf.folder}", *(rows or ["  None yet."])]))


@tracker.command()
@campaign_option
@with_options
def restore(options: Options) -> None:
    """Go back to the newest good backup, keeping the damaged file."""
    from tracker.store.restore import restore

    options.say("\n".join(restore(options.shelf.find(options.name))))


@tracker.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that gives a shell Tab completion."""
    from click.shell_completion import shell_complete

    shell_complete(tracker, {}, "tracker", "_TRACKER_COMPLETE", f"{shell}_source")


def main() -> None:
    gc.freeze()
    try:
        tracker(prog_name="tracker")
    except Problem as problem:
        click.echo(explain(problem, Viewer.TABLE), err=True)
        sys.exit(1)
