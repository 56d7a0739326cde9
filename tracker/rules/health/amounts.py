"""From the amount rolled to the damage dealt: one ordered list of steps, each type on its own."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tracker.rules.core.kinds import ALL, NONMAGICAL, WEAPON_TYPES
from tracker.rules.core.notation import Amount, Tree, bounds, tree_of, with_dice_doubled
from tracker.rules.core.play import Play
from tracker.rules.core.rolls import Noticed
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature
from tracker.rules.core.terms import Damage
from tracker.rules.effects.conditions import listed_in


class Dealt(NamedTuple):
    total: int
    noticed: tuple[Noticed, ...] = ()
    types: tuple[str, ...] = ()  # Those that got through.


class Guard(NamedTuple):
    """What a creature has against one type. None halves or doubles, and a number is points."""

    halvings: int
    immune: Sequence[int | None] = ()
    resist: Sequence[int | None] = ()
    weak: Sequence[int | None] = ()


def _halve(amount: int, guard: Guard) -> int:
    return amount >> guard.halvings


def _ignore(amount: int, guard: Guard) -> int:
    return 0 if guard.immune else amount


def _resist(amount: int, guard: Guard) -> int:
    amount = max(0, amount - max(filter(None, guard.resist), default=0))
    return amount // 2 if None in guard.resist else amount


def _worsen(amount: int, guard: Guard) -> int:
    if amount:
        amount += max(filter(None, guard.weak), default=0)
    return amount * 2 if None in guard.weak else amount


Step = tuple[Callable[[int, Guard], int], Noticed | None]
STEPS: tuple[Step, ...] = (
    (_halve, None),
    (_ignore, "ignored"),
    (_resist, "resisted"),
    (_worsen, "worse"),
)
_HALVING_LAST = (*STEPS[1:], STEPS[0])


def dealt_to(
    target: Creature, settings: Settings, rolled: Iterable[Damage], halvings: int = 0
) -> Dealt:
    sums = Counter[tuple[str, bool]]()
    for part in rolled:
        sums[part.type, part.magic and part.type in WEAPON_TYPES] += int(part.amount)
    lists = [listed_in(target, settings, field) for field in ("immune", "resist", "weak")]
    total, noticed, types = 0, dict[Noticed, None](), []
    for (kind, magic), amount in sums.items():
        names = (kind, ALL, NONMAGICAL) if kind in WEAPON_TYPES and not magic else (kind, ALL)
        guard = Guard(halvings, *([n for name, n in each if name in names] for each in lists))
        for step, sign in _HALVING_LAST if settings.traits.halves_last else STEPS:
            before, amount = amount, step(amount, guard)
            if sign and amount != before:
                noticed[sign] = None
        if amount:
            total += amount
            types.append(kind)
    return Dealt(total, tuple(noticed), tuple(types))


def roll_damage(play: Play, damage: Iterable[Damage], critical: bool = False) -> tuple[Damage, ...]:
    settings = play.game.settings
    trees = ((part, damage_tree(part.amount, settings, critical)) for part in damage)
    return tuple(replace(part, amount=max(0, play.dice.roll(tree).total)) for part, tree in trees)


def damage_tree(amount: Amount, settings: Settings, critical: bool) -> Tree:
    tree, rule = tree_of(amount), settings.traits.critical
    if critical and rule == "dice twice":
        return with_dice_doubled(tree)
    return bounds(tree)[1] if critical and rule == "maximum" else tree
