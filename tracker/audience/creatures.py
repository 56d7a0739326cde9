"""A creature as one viewer sees it."""

from msgspec.structs import replace

from tracker.audience.caching import cached_per_creature
from tracker.audience.viewer import Viewer
from tracker.rules.core.fields import fields_of
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Effect, Game, Health
from tracker.rules.core.terms import Until
from tracker.rules.core.values import NOBODY, FieldValue, Value
from tracker.rules.effects.timing import rounds_left
from tracker.rules.house.uses import armor_change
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


class SeenCreature(Value, frozen=True):
    id: int
    name: str
    pc: bool
    ally: bool
    init: float | None
    health: Health
    delaying: bool
    effects: tuple[SeenEffect, ...] = ()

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
    seen = _without_effects(creature, game.settings, viewer is Viewer.GM)
    if not creature.effects:
        return seen
    shown = (effect for effect in creature.effects if viewer is Viewer.GM or not effect.secret)
    return replace(seen, effects=tuple(_see_effect(game, effect, viewer) for effect in shown))


def _see_effect(game: Game, effect: Effect, viewer: Viewer) -> SeenEffect:
    anchor = game.creatures.get(effect.anchor or NOBODY)
    if effect.until not in ("start", "end"):
        return SeenEffect(effect.name, effect.until, rounds_left(game, effect), None, effect.secret)
    if anchor is None or not viewer.sees(anchor):
        return SeenEffect(effect.name, "removed", None, None, effect.secret)
    return SeenEffect(effect.name, effect.until, None, anchor.name, effect.secret)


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
    )
    if creature.secretive and not gm:
        return public
    refills = {own.name: own.refill for own in creature.pools}
    boost = armor_change(settings, sum(effect.armor for effect in creature.effects))
    return replace(
        public,
        known=True,
        hidden=creature.hidden,
        hp=creature.hp,
        max_hp=creature.max_hp,
        temp_hp=creature.temp_hp,
        wounds=creature.wounds,
        ac=None if creature.ac is None else creature.ac + boost,
        pools=tuple(
            SeenPool(name, now, size, creature.returns * (name == RESOLVE), refills.get(name))
            for name, now, size in pools_of(creature, settings)
        ),
        resolve_used=creature.allowance.resolve,
        fields=tuple(fields_of(creature).items()),
    )
