"""A sheet's cells for actions, in the words of the `action` command: `Bite: attack +4 1d6+2`."""

import re
from collections.abc import Iterable

from tracker.language.actions import parse_action
from tracker.language.reader import QUOTED, in_quotes, unquoted
from tracker.language.writing import action_text
from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake
from tracker.rules.core.terms import Action
from tracker.rules.systems import SystemName

_ACTION = re.compile(rf'({QUOTED}|[^:"]{{1,80}}+): ((?:attack|save) .*)')
_NAME = re.compile(rf'{QUOTED}|[^,"]+')


def _name_text(name: str) -> str:
    return in_quotes(name) if set(name) & set(',:"') else name


def action_cell(action: Action) -> str:
    return f"{_name_text(action.name)}: {action_text(action)}"


def read_action_cell(cell: str, system: SystemName) -> tuple[Action | None, int | None]:
    """No action for a cell in other words. Its number among the usual attacks, if it has one."""
    parts = _ACTION.fullmatch(cell[: limits.LINE_LENGTH])
    if parts is None:
        return None, None
    if limits.UNPRINTABLE.search(cell):
        raise Mistake("An action cannot hold control characters.")
    return parse_action(limits.checked_name(unquoted(parts[1])), parts[2], system)


def is_action_cell(cell: str) -> bool:
    return bool(_ACTION.fullmatch(cell[: limits.LINE_LENGTH]))


def names_cell(names: Iterable[str]) -> str:
    return ", ".join(map(_name_text, names))


def read_names_cell(cell: str) -> list[str]:
    names = (unquoted(name.strip()) for name in _NAME.findall(cell[: limits.LINE_LENGTH * 2]))
    return [limits.checked_name(name) for name in names if name]
