"""The numbers without which a fight cannot be played. None is ever assumed."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from tracker.forecast.odds import save_after
from tracker.forecast.profiles import Profiles
from tracker.forecast.repertoire import among, roll_of
from tracker.forecast.staging import Stage
from tracker.rules.core.blocks import PLAIN_ACTION
from tracker.rules.core.problems import Missing, Refusal
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.terms import Action, Attack
from tracker.rules.rolls.numbers import bonus_of, needed
from tracker.rules.roster.names import stem_key

# Who lacks it; a field as it is typed, or an attack with no bonus; and whether it is a field.
Lack = tuple[Creature, str, bool]

_FIRST = ("hp=", "ac=", "attack=", "thac0=", "damage=")


class Gap(NamedTuple):
    name: str
    prepared: bool  # In the encounter, and not on the board.
    fields: tuple[str, ...]
    attacks: tuple[str, ...]  # Those that have no bonus.


def gaps_in(stage: Stage, profiles: Profiles) -> list[Gap]:
    """One for each PC, and one for each kind of other creature."""
    lacks: dict[Hashable, dict[str, bool]] = {}
    for side, others in ((stage.party, stage.foes), (stage.foes, stage.party)):
        for creature, what, is_field in _lacks(stage.game, side, others, profiles):
            lacks.setdefault(profiles.of(creature), {})[what] = is_field
    prepared = {each for line in stage.arrivals for each in line.ids}
    named: dict[Hashable, tuple[Creature, dict[str, bool]]] = {}
    for creature in stage.party + stage.foes:
        its = lacks.get(profiles.of(creature), {})
        if creature.max_hp is None:
            its = {"hp=N": True} | its
        if its:
            kind = creature.id if creature.pc else (stem_key(creature.name), creature.ally)
            named.setdefault(kind, (creature, {}))[1].update(its)
    return [_gap(creature, creature.id in prepared, its) for creature, its in named.values()]


def _gap(creature: Creature, is_prepared: bool, lacks: dict[str, bool]) -> Gap:
    fields = [what for what, is_field in lacks.items() if is_field]
    first = [field for start in _FIRST for field in fields if field.startswith(start)]
    saves = [field.removeprefix("saves=") for field in fields if field.startswith("saves=")]
    rest = [field for field in fields if not field.startswith((*_FIRST, "saves="))]
    if saves:
        rest.append(f"saves={','.join(saves)}")
    attacks = tuple(what for what, is_field in lacks.items() if not is_field)
    return Gap(creature.name, is_prepared, (*first, *rest), attacks)


def _lacks(
    game: Game, side: list[Creature], others: list[Creature], profiles: Profiles
) -> Iterator[Lack]:
    """Each action is tried on one target, and each kind of roll on every target."""
    targets = [profile.creature for profile in dict.fromkeys(map(profiles.of, others))]
    tried = set[Hashable]()
    for profile in dict.fromkeys(map(profiles.of, side)):
        user, actions = profile.creature, profile.actions
        is_harmless = not user.pc and user.block.stats.type  # By the book.
        if not profile.usual and not is_harmless:
            yield user, "damage=DICE", True
            actions = [*actions, user.block.action(PLAIN_ACTION) or Action(PLAIN_ACTION, Attack())]
        for action in actions:
            save = action.throw.save if action.throw and action.throw.damage else None
            asks = (action.attack and action.attack.vs, save and (save.kind, save.dc is None))
            for target in targets[:1] if asks in tried else targets:
                yield from _tried(among(game, user, target), user, action, target)
            tried.add(asks)


def _tried(game: Game, user: Creature, action: Action, target: Creature) -> Iterator[Lack]:
    first = roll_of(game, user, action, target)
    for roll in filter(None, (first, save_after(first))):
        for number_of in (bonus_of, needed):
            try:
                number_of(game, roll)
            except Missing as missing:
                yield missing.creature, missing.field + missing.example, True
            except Refusal:
                yield user, action.name, False
