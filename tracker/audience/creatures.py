"""A creature as one viewer sees it."""

from msgspec.structs import replace

from tracker.audience.caching import cached_per_creature
from tracker.audience.viewer import Viewer
from tracker.rules.core.blocks import Block
from tracker.rules.core.fields import fields_of
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Effect, Game, Health
from tracker.rules.core.terms import NO_MODIFIERS, Damage, Modifiers, Save, Until
from tracker.rules.core.values import NOBODY, FieldValue, Value
from tracker.rules.effects.concentration import name_and_secrecy
from tracker.rules.effects.conditions import armor_class
from tracker.rules.effects.timing import rounds_left
from tracker.rules.pools.of_blocks import LEGENDARY
from tracker.rules.pools.points import RESOLVE, pools_of


class SeenPool(Value, frozen=True):
    name: str
    now: int
    size: int
    returns: tuple[int, ...] = ()
    refill: str | None = None  # Only a creature's own pools have one.


class SeenEffect(Value, frozen=True):
    name: str
    until: Until
    rounds: int | None
    anchor: str | None
    secret: bool
    level: int = 0
    seconds: int | None = None
    save: Save | None = None  # A secret DC is None.
    conc: str | None = None
    ongoing: tuple[Damage, ...] = ()
    modifiers: Modifiers = NO_MODIFIERS


class SeenCreature(Value, frozen=True):
    id: int
    name: str
    pc: bool
    ally: bool
    init: float | None
    health: Health
    delaying: bool
    effects: tuple[SeenEffect, ...] = ()
    surprised: bool = False
    concentrating: str = ""  # On what.
    legendary_spent: int = 0
    last_target: int | None = None

    known: bool = False  # Whether this viewer gets the fields below.
    hidden: bool = False
    hp: int | None = None
    max_hp: int | None = None
    temp_hp: int | None = None
    wounds: int | None = None
    ac: int | None = None
    pools: tuple[SeenPool, ...] = ()
    resolve_used: int = 0
    fields: tuple[tuple[str, FieldValue], ...] = ()
    mod: int | None = None
    block: Block | None = None
    death_saves: tuple[int, int] | None = None  # Successes and failures.

    @property
    def in_party(self) -> bool:
        return self.pc or self.ally

    @property
    def own_pools(self) -> list[SeenPool]:
        return [pool for pool in self.pools if pool.refill]

    def pool(self, name: str) -> SeenPool | None:
        for pool in self.pools:
            if pool.name == name:
                return pool
        return None


def see_creature(game: Game, creature: Creature, viewer: Viewer) -> SeenCreature:
    gm = viewer is Viewer.GM
    seen = _without_effects(creature, game.settings, gm)
    if creature.id in game.focus:
        name, secret = name_and_secrecy(game, creature.id)
        seen = replace(seen, concentrating=name if gm or not secret else "")
    if not creature.effects:
        return seen
    shown = (effect for effect in creature.effects if gm or not effect.secret)
    effects = [_see_effect(game, effect, viewer) for effect in shown]
    if not seen.known:  # Boost defence would show whether it is nimble.
        effects = [replace(effect, modifiers=NO_MODIFIERS) for effect in effects]
    return replace(seen, effects=tuple(effects))


def _see_effect(game: Game, effect: Effect, viewer: Viewer) -> SeenEffect:
    def name_of(creature_id: int | None) -> str | None:
        named = game.creatures.get(creature_id or NOBODY)
        return named.name if named and viewer.sees(named) else None

    gm, save = viewer is Viewer.GM, effect.save
    until, rounds = effect.until, rounds_left(game, effect)
    anchor = name_of(effect.anchor) if until in ("start", "end") else None
    if (until in ("start", "end") and anchor is None) or (effect.secret_end and not gm):
        until, rounds = "removed", None
    return SeenEffect(
        effect.name,
        until,
        rounds,
        anchor,
        effect.secret,
        effect.level,
        rounds and rounds * game.settings.traits.round_seconds,
        save and Save(save.kind, save.dc if gm or not save.secret else None),
        name_of(effect.conc),
        effect.ongoing.damage if effect.ongoing else (),
        effect.modifiers,
    )


@cached_per_creature
def _without_effects(creature: Creature, settings: Settings, gm: bool) -> SeenCreature:
    public = SeenCreature(
        creature.id,
        creature.name,
        creature.pc,
        creature.ally,
        creature.init,
        creature.health,
        bool(creature.delayed),
        surprised=creature.surprised,
        legendary_spent=sum(own.spent for own in creature.pools if own.name == LEGENDARY),
        last_target=creature.last_target,
    )
    if creature.secretive and not gm:
        return public
    refills = {own.name: own.refill for own in creature.pools}
    timers = {RESOLVE: creature.returns} | {own.name: own.returns for own in creature.pools}
    tally = (creature.death_successes, creature.death_failures)
    has_tally = any(tally) or (settings.has_death_saves and creature.health == "dying")
    return replace(
        public,
        known=True,
        hidden=creature.hidden,
        hp=creature.hp,
        max_hp=creature.max_hp,
        temp_hp=creature.temp_hp,
        wounds=creature.wounds,
        ac=armor_class(creature, settings, with_secrets=gm),
        pools=tuple(
            SeenPool(
                name, now, size, timers.get(name, ())[-size:] if size else (), refills.get(name)
            )
            for name, now, size in pools_of(creature, settings)
        ),
        resolve_used=creature.allowance.resolve,
        fields=tuple(fields_of(creature).items()),
        mod=creature.init_mod,
        block=creature.block,
        death_saves=tally if has_tally and not creature.dead else None,
    )
