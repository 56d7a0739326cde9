"""How copies are named. No hidden creature has a say in a name that the table sees."""

import re
from collections import Counter

from tracker.rules.core import events, limits
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Creature, Game, Template
from tracker.rules.core.values import name_key
from tracker.rules.roster.events import Renamed

_NUMBERED = re.compile(r"(.+) ([0-9]{1,6})")


def split_number(name: str) -> tuple[str, int | None]:
    match = _NUMBERED.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, None)


def stem_key(name: str) -> str:
    """What copies of one creature have in common."""
    return name_key(split_number(name)[0])


def _number_of(name: str) -> int:
    return split_number(name)[1] or 1


def names_for_copies(game: Game, template: Template) -> list[str]:
    stem, number = split_number(template.name)
    key, hidden = name_key(stem), template.fields.get("hidden")
    others = (other.name for other in game.creatures.values() if hidden or not other.hidden)
    kin = [name for name in others if stem_key(name) == key]
    last = max([game.copy_numbers.get(key, 0), *map(_number_of, kin)])
    is_free = name_key(template.name) not in map(name_key, kin)
    if template.count == 1 and (not last or (number is not None and is_free)):
        return [template.name]
    stem = split_number(min(kin, default=template.name))[0]
    return [limits.checked_name(f"{stem} {last + copy + 1}") for copy in range(template.count)]


def use_up_number(play: Play, name: str) -> None:
    """A number that the table has seen is not given out again until its kind has left."""
    numbers, key = play.game.copy_numbers, stem_key(name)
    play.set(copy_numbers=numbers | {key: max(_number_of(name), numbers.get(key, 0))})


def free_numbers(play: Play, stems: set[str]) -> None:
    """Of these kinds, the ones with nobody left in sight count from 1 again."""
    gone = stems - {stem_key(c.name) for c in play.game.creatures.values() if not c.hidden}
    play.set(copy_numbers={k: last for k, last in play.game.copy_numbers.items() if k not in gone})


def claim_names(play: Play, claimants: list[Creature]) -> None:
    """For creatures that are on the board already, under names that are new."""
    _move_hidden_namesakes_up(play, {name_key(c.name) for c in claimants if not c.hidden})
    bearers = Counter(name_key(creature.name) for creature in play.game.creatures.values())
    for creature in claimants:
        if bearers[name_key(play.get(creature.id).name)] > 1:
            raise Refusal(f"The name {creature.name} is taken.")


def _move_hidden_namesakes_up(play: Play, claimed: set[str]) -> None:
    creatures = play.game.creatures.values()
    stems = {stem_key(c.name) for c in creatures if c.hidden and name_key(c.name) in claimed}
    if not stems:
        return
    taken = {name_key(creature.name) for creature in creatures if not creature.hidden}
    hidden = [c for c in creatures if c.hidden and stem_key(c.name) in stems]
    for old in sorted(hidden, key=lambda creature: _number_of(creature.name)):
        name, stem, number = old.name, split_number(old.name)[0], _number_of(old.name)
        while name_key(name) in taken:
            number += 1
            name = f"{stem} {number}"
        taken.add(name_key(name))
        if name != old.name:
            new = play.change(old.id, name=limits.checked_name(name))
            play.tell(Renamed(events.actor(new), old.name))


def kind_of(name: str, pc: bool, in_party: bool) -> tuple[str, bool, bool]:
    """Copies have the same. A PC has none."""
    return name_key(name) if pc else stem_key(name), pc, in_party


def kind_of_creature(creature: Creature) -> tuple[str, bool, bool]:
    return kind_of(creature.name, creature.pc, creature.in_party)
