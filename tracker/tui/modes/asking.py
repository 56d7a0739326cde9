"""The prompt for a number that a roll lacks."""

import re
from collections.abc import Callable

from tracker.audience.viewer import Viewer
from tracker.language.assist import Assistance, Completion
from tracker.rules.core.kinds import DAMAGE_TYPES, fitting
from tracker.rules.core.problems import Missing
from tracker.rules.roster.names import split_number
from tracker.tui.modes.prompt import Prompt

_SPACED_SIGN = re.compile(r"\s*([-+*])\s*")


def prompt_for(missing: Missing, viewer: Viewer, learn: Callable[[str], object]) -> Prompt:
    """`learn` gets the field with its answer."""
    who = missing.creature
    is_secret = not viewer.knows_numbers_of(who)
    examples = {"N": "a number", "+N": "such as +4", "TYPE": "slashing, fire and so on, or none"}
    hint = examples.get(missing.example, f"such as {missing.example} fire")
    aside = f"{hint}; it is kept{', and not shown' if is_secret else ''}"

    def submit(text: str) -> None:
        answer = "/".join(_SPACED_SIGN.sub(r"\1", text).split())
        if missing.example == "+N" and answer[:1].isdigit():
            answer = f"+{answer}"
        elif missing.example == "N":
            answer = answer.removeprefix("+")
        if answer:
            learn(missing.field + answer)

    head = f"{split_number(viewer.name_of(who))[0]}'s {missing.what}? "
    kinds = DAMAGE_TYPES if missing.example == "TYPE" else ()

    def assist(text: str) -> Assistance:
        return Assistance([], [], [Completion(0, each) for each in fitting(text, kinds)], "")

    return Prompt(head, submit, assist, aside=lambda _: aside, masked=is_secret)
