"""Creatures joining, changing and leaving, in words."""

from itertools import groupby

from tracker.rules.core.events import Event
from tracker.rules.core.fields import FIELDS
from tracker.rules.roster.events import Appeared, Edited, Hid, Joined, Left, Renamed
from tracker.view.wording.phrases import all_do, field_text


def sentence(event: Event) -> str:
    match event:
        case Edited(who, fields):
            changes = (f"{FIELDS[each].label} {field_text(each, fields[each])}" for each in fields)
            return f"{who.name}: {', '.join(changes)}."
        case Renamed(who, old_name):
            return f"{old_name} is now called {who.name}."
        case Hid(who):
            return f"{who.name} is hidden."
        case Appeared(who):
            return f"{who.name} appears."
    raise NotImplementedError(event)


def _joined(run: list[Joined]) -> list[str]:
    sides = groupby(run, lambda event: "the foes" if event.who.foe else "the party")
    return [all_do([event.who.name for event in each], "join", f" {to}") for to, each in sides]


def _left(run: list[Left]) -> list[str]:
    return [all_do([event.who.name for event in run], "leave")]


CROWDS = {Joined: _joined, Left: _left}
