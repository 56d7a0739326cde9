"""Subcommands that print the board and the log."""

import gc
import re
import sys
from collections.abc import Iterable, Iterator

import click
import msgspec

from tracker.audience.log import SeenEntry
from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.cli.context import Options, locale_is_utf8
from tracker.cli.options import ascii_option, campaign_option, gm_option, print_json, with_options
from tracker.cli.streams import warn, write
from tracker.rules.core.problems import Mistake, quoted
from tracker.store.faults import StoreFault

UNBOUNDED_WIDTH = 400


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@gm_option
@ascii_option
@campaign_option
@with_options
def show(options: Options, as_json: bool) -> None:
    """Print the board."""
    import shutil

    from tracker.view.reports.board_json import board_json
    from tracker.view.reports.printout import board_text

    campaign = options.to_read()
    board = campaign.board(options.viewer(Viewer.PLAYERS))
    if as_json:
        print_json(board_json(campaign.name, board))
    else:
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else UNBOUNDED_WIDTH
        options.ascii |= not locale_is_utf8()
        options.say(board_text(campaign.name, board, max(60, width)))


@click.command()
@click.option("--format", "form", type=click.Choice(["text", "markdown", "json"]), default="text")
@click.option("--recap", is_flag=True, help="Sum it up for the group.")
@click.option("--days", metavar="A-B", help="Only these game days: 3, 3-5, 3- or -5.")
@click.option("--last-fight", is_flag=True, help="Only the last fight.")
@gm_option
@campaign_option
@with_options
def log(options: Options, form: str, recap: bool, days: str | None, last_fight: bool) -> None:
    """Print the log, oldest first."""
    from tracker.view.reports import story
    from tracker.view.reports.recap import outline, recap_of

    gc.set_threshold(50_000)  # Entries are many, and hold no cycles.
    campaign, viewer = options.to_read(), options.viewer(Viewer.PLAYERS)
    if not (recap or last_fight or days is not None):
        _print_whole_log(options, campaign, viewer, form)
        return
    chosen: Iterable[SeenEntry] = campaign.log(viewer)
    if days is not None:
        chosen = story.on_days(chosen, *_range_of_days(days))
    if last_fight:
        chosen = story.last_fight(chosen)
    entries = [entry for entry in _while_readable(chosen) if entry.events][::-1]
    summed_up = recap_of(entries, campaign.board(viewer)) if recap else None
    if form == "json":
        print_json(summed_up or story.log_json(entries))
    elif summed_up:
        options.say(story.recap_text(campaign.name, outline(summed_up), form == "markdown"))
    else:
        options.say(story.log_text(campaign.name, entries, form == "markdown"))


def _print_whole_log(options: Options, campaign: Campaign, viewer: Viewer, form: str) -> None:
    """Each stretch is printed as soon as it is read."""
    from tracker.view.reports import story

    found = campaign.log_from_the_start(viewer, lambda damage: warn(damage.reason))
    stretches = filter(None, ([entry for entry in each if entry.events] for each in found))
    if form == "json":
        _print_json_list(map(story.log_json, stretches))
        return
    last: list[SeenEntry] = []
    for stretch in stretches:
        # It is worded as following on from the last entry, so that no heading comes twice.
        printed = story.log_text(campaign.name, last, form == "markdown") + "\n" if last else ""
        text = story.log_text(campaign.name, last + stretch, form == "markdown")
        options.say(text.removeprefix(printed))
        last = stretch[-1:]
    if not last:
        options.say(story.log_text(campaign.name, [], form == "markdown"))


def _print_json_list(parts: Iterable[object]) -> None:
    """Each part is a list with something in it."""
    opening = b"["
    for part in parts:
        write(opening + msgspec.json.format(msgspec.json.encode(part))[1:-2])
        opening = b","
    write(b"[]\n" if opening == b"[" else b"\n]\n")


def _while_readable(entries: Iterable[SeenEntry]) -> Iterator[SeenEntry]:
    try:
        yield from entries
    except StoreFault as fault:
        warn(fault.reason)


def _range_of_days(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"([0-9]{0,12})(-?)([0-9]{0,12})", text.replace(" ", "")):
        first = int(match[1] or 1)
        last = int(match[3] or sys.maxsize) if match[2] else first
        if first <= last and (match[1] or match[3]):
            return first, last
    raise Mistake(f"--days takes a day or a rising range, such as 3 or 3-5, not {quoted(text)}.")
