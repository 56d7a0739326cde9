"""How copies of a creature are named."""

import re

from tracker.rules import limits
from tracker.rules.state import Game, name_key

_NUMBERED = re.compile(r"(.+) ([0-9]{1,6})")


def split_number(name: str) -> tuple[str, int | None]:
    match = _NUMBERED.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, None)


def stem_key(name: str) -> str:
    """What copies of one creature have in common."""
    return name_key(split_number(name)[0])


def names_for_copies(game: Game, name: str, count: int) -> list[str]:
    """Unique names. A number is not given out again while any of its kind is on the board."""
    stem, number = split_number(name)
    key = name_key(stem)
    kin = [other.name for other in game.creatures.values() if stem_key(other.name) == key]
    is_free = name_key(name) not in map(name_key, kin)
    if count == 1 and (not kin or (number is not None and is_free)):
        return [name]
    last = 0
    if kin:
        stem = split_number(min(kin))[0]
        last = max(game.copy_numbers.get(key, 0), *(split_number(other)[1] or 1 for other in kin))
    return [limits.checked_name(f"{stem} {last + copy + 1}") for copy in range(count)]
