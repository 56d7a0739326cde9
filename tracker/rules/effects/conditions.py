"""What each edition's conditions, and any effect's modifiers, do to attacks, saves and damage."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.rules.core.kinds import ALL, DAMAGE_TYPES, condition_of, types_in
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Effect
from tracker.rules.core.terms import NO_MODIFIERS, Modifiers
from tracker.rules.core.values import name_key
from tracker.rules.systems import System

EXHAUSTION = "exhaustion"
DEADLY_EXHAUSTION = 6


class Condition(NamedTuple):
    modifiers: Modifiers = NO_MODIFIERS
    incapacitates: bool = False
    implies: str = ""
    fails_saves: tuple[str, ...] = ()
    hinders_saves: tuple[str, ...] = ()
    easier_only_near: bool = False  # From afar, attacks on it have disadvantage.
    crits_near: bool = False
    spares_source: bool = False  # Its attacks on whoever caused it are as usual.
    bars_source: bool = False  # It cannot attack whoever caused it.
    open_to: Literal["", "melee", "all"] = ""  # 4E's +2 to attacks on it, which counts once.
    weakens: bool = False


class Influence(NamedTuple):
    name: str
    rule: Condition
    secret: bool = False
    source: int | None = None


_OUT = Condition(incapacitates=True)
_HELPLESS = Condition(Modifiers(against_edge="adv"), True, fails_saves=("str", "dex"))
_HINDERED = Condition(Modifiers(hit_edge="dis"))
_EXPOSED = Condition(Modifiers(hit_edge="dis", against_edge="adv"))
_STONE = Modifiers(against_edge="adv", resist=ALL, immune="poisoned")

_PLAIN = dict.fromkeys(("incapacitated", "paralyzed", "petrified", "stunned", "unconscious"), _OUT)
_FIFTH = _PLAIN | {
    "blinded": _EXPOSED,
    "charmed": Condition(bars_source=True),
    "frightened": _HINDERED,
    "invisible": Condition(Modifiers(hit_edge="adv", against_edge="dis")),
    "paralyzed": _HELPLESS._replace(crits_near=True),
    "petrified": _HELPLESS._replace(modifiers=replace(_STONE, immune="poison,poisoned")),
    "poisoned": _HINDERED,
    "prone": _EXPOSED._replace(easier_only_near=True),
    "restrained": _EXPOSED._replace(hinders_saves=("dex",)),
    "stunned": _HELPLESS,
    "unconscious": _HELPLESS._replace(crits_near=True, implies="prone"),
}
_TABLES = {
    "plain": _PLAIN,
    "5.1": _FIFTH,
    "5.2.1": _FIFTH | {
        "grappled": _HINDERED._replace(spares_source=True),
        "petrified": _HELPLESS._replace(modifiers=_STONE),
    },
    "4e": _PLAIN | {
        "blinded": Condition(Modifiers(hit=-5), open_to="all"),
        "dazed": Condition(open_to="all"),
        "prone": Condition(Modifiers(hit=-2), open_to="melee"),
        "restrained": Condition(Modifiers(hit=-2), open_to="all"),
        "stunned": _OUT._replace(open_to="all"),
        "unconscious": _OUT._replace(open_to="all"),
        "weakened": Condition(weakens=True),
    },
}  # fmt: skip


def _exhaustion(level: int, edition: str) -> Condition | None:
    if edition == "5.2.1":
        return Condition(Modifiers(hit=-2 * level, saves=-2 * level))
    if edition == "5.1" and level >= 3:
        return Condition(Modifiers(hit_edge="dis", saves_edge="dis"))
    return None


def kills(effect: Effect, settings: Settings) -> bool:
    return has_5e_conditions(settings.traits) and effect.level >= DEADLY_EXHAUSTION


def influences(creature: Creature, settings: Settings) -> list[Influence]:
    """Effects of one name count once, and a condition is named by the public one."""
    effects = creature.effects if creature.is_up else (*creature.effects, Effect("unconscious"))
    if not effects:
        return []
    edition = settings.traits.conditions
    table, own, by_the_book = _TABLES[edition], {}, {}
    for effect in sorted(effects, key=lambda effect: not effect.secret):
        name = condition_of(effect.name)
        if effect.modifiers != NO_MODIFIERS:
            own[name, effect.secret] = Influence(
                effect.name, Condition(effect.modifiers), effect.secret
            )
        rule = _exhaustion(effect.level, edition) if name == EXHAUSTION else table.get(name)
        while rule:
            by_the_book[name] = Influence(name, rule, effect.secret, effect.source)
            name, rule = rule.implies, table.get(rule.implies)
    found = [*own.values(), *by_the_book.values()]
    lifted = {name for each in found for name, _ in types_in(each.rule.modifiers.immune)}
    return [*own.values(), *(each for name, each in by_the_book.items() if name not in lifted)]


def incapacity(creature: Creature, settings: Settings) -> Influence | None:
    found = [each for each in influences(creature, settings) if each.rule.incapacitates]
    return min(found, key=lambda each: each.secret, default=None)


def armor_class(creature: Creature, settings: Settings, with_secrets: bool = True) -> int | None:
    ac = creature.ac
    if ac is None or not creature.effects:
        return ac
    if not with_secrets:
        creature = replace(creature, effects=tuple(e for e in creature.effects if not e.secret))
    better_by = sum(each.rule.modifiers.ac for each in influences(creature, settings))
    return ac + armor_change(settings, better_by)


def armor_change(settings: Settings, better_by: int) -> int:
    return better_by if settings.armor == "ascending" else -better_by


def listed_in(
    creature: Creature, settings: Settings, field: Literal["resist", "immune", "weak"]
) -> list[tuple[str, int | None]]:
    """From its block and from its effects."""
    texts = [getattr(each.rule.modifiers, field) for each in influences(creature, settings)]
    return [entry for text in (creature.block.text(field), *texts) for entry in types_in(text)]


def is_immune_to(creature: Creature, settings: Settings, effect_name: str) -> bool:
    name = condition_of(effect_name)
    return name not in DAMAGE_TYPES and (name, None) in listed_in(creature, settings, "immune")


def has_5e_conditions(system: System) -> bool:
    return system.conditions in ("5.1", "5.2.1")


def has_levels(name: str, settings: Settings) -> bool:
    """Outside 5e, `exhausted` is a condition of its own that lasts for rounds."""
    spelled = condition_of if has_5e_conditions(settings.traits) else name_key
    return spelled(name) == EXHAUSTION
