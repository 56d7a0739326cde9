"""The two commonest calls, `tracker` and `tracker do`, which `main` can make without click."""

import io
import sys
from collections.abc import Iterable, Iterator

from tracker.audience.viewer import Viewer, explain
from tracker.cli.context import Options
from tracker.cli.streams import OutputFault
from tracker.rules.core import limits
from tracker.rules.core.problems import Problem
from tracker.store.faults import cause_of


def open_app(options: Options) -> None:
    from tracker.tui import launch

    launch.play(options.to_open, options.viewer(Viewer.TABLE), options.config())


def run_commands(options: Options, commands: Iterable[str]) -> None:
    campaign, viewer = options.to_play(), options.viewer(Viewer.TABLE)
    for line in _lines(commands):
        is_command = line.strip() and not line.lstrip().startswith("#")
        if is_command or len(line) > limits.LINE_LENGTH:
            try:
                options.say("\n".join(campaign.run(line, viewer).lines))
            except OutputFault as fault:
                raise Problem(f"{fault.reason} The command was done, and none after it.") from fault
            except Problem as problem:
                raise Problem(explain(problem, viewer)) from problem


def _lines(arguments: Iterable[str]) -> Iterator[str]:
    for argument in arguments:
        if argument == "-":
            yield from _standard_input()
        else:
            yield argument


def _standard_input() -> Iterator[str]:
    script = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
    try:
        while line := script.readline(limits.LINE_LENGTH + 2):
            yield line.removesuffix("\n")
    except OSError as error:
        raise Problem(f"Standard input cannot be read: {cause_of(error)}.") from error
    script.detach()
