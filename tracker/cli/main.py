"""The command line. A subcommand imports only what it needs: start-up is most of its time."""

import gc
import os
import sys


def main() -> None:
    gc.disable()  # Loading makes no garbage worth the search.
    _load_msgspec()
    from tracker.audience.viewer import Viewer, explain
    from tracker.cli import streams
    from tracker.rules.core.problems import Problem
    from tracker.store.faults import cause_of

    streams.stand_in_for_closed()
    try:
        _run(sys.argv[1:])
    except Problem as problem:
        streams.warn(explain(problem, Viewer.TABLE))
    except BrokenPipeError:
        pass  # The reader has had enough, as `head` does.
    except OSError as error:
        streams.warn(f"{error.filename or 'Input or output failed'}: {cause_of(error)}.")
    except KeyboardInterrupt:
        streams.warn("\nAborted!")
    else:
        return
    finally:
        gc.freeze()  # Or the exit would search it all.
    streams.give_up_on_unwritten()
    sys.exit(1)


def _load_msgspec() -> None:
    """It loads typing_extensions if it can, which takes a tenth of a launch and gains nothing."""
    if "typing_extensions" not in sys.modules:
        sys.modules["typing_extensions"] = None  # type: ignore[assignment]
        import msgspec  # noqa: F401

        del sys.modules["typing_extensions"]


def _run(arguments: list[str]) -> None:
    """The commonest calls have no option to parse, and do not wait for click to load."""
    from tracker.cli import without_click
    from tracker.cli.context import Options

    if arguments:  # The app does this itself, once it is up.
        gc.freeze()
        gc.enable()
    is_plain = not any(word.startswith("-") and word != "-" for word in arguments)
    match arguments if is_plain and "_TRACKER_COMPLETE" not in os.environ else None:
        case []:
            without_click.open_app(Options())
        case ["do", *commands] if commands:
            without_click.run_commands(Options(), commands)
        case _:
            from tracker.cli.group import tracker

            tracker(prog_name="tracker")
