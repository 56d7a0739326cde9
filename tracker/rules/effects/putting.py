"""Putting effects on, and taking them off."""

from functools import partial

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.events import Actor, actor
from tracker.rules.core.kinds import condition_of
from tracker.rules.core.play import Play, remembering
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Creature, Effect, Game
from tracker.rules.core.terms import NO_MODIFIERS, Terms, Whom
from tracker.rules.core.values import Ids, name_key
from tracker.rules.effects import concentration, timing
from tracker.rules.effects.conditions import (
    has_5e_conditions,
    has_levels,
    incapacity,
    is_immune_to,
    kills,
)
from tracker.rules.effects.events import EffectBegan, EffectIgnored, EffectKept
from tracker.rules.effects.moves import ClearEffect, PutEffect
from tracker.rules.health.events import Died
from tracker.rules.time.units import in_rounds, roll_seconds

MOST_REMEMBERED_LINES = 20
_NEVER = float("inf")


def put_effect(play: Play, move: PutEffect) -> None:
    terms, game = move.terms, play.game
    lay_on(play, move.who, as_cast(play, terms, game.turn), game.turn, may_overrule=True)
    if terms.secret or all(bearer.hidden for bearer in play.each(move.who)):
        play.set(effects_secret=remembering(game.effects_secret, terms.name))
        return
    play.set(effects_seen=remembering(game.effects_seen, terms.name))
    named = [game.creatures[each] for each in (terms.anchor, terms.conc) if isinstance(each, int)]
    if not any(creature.hidden for creature in named):
        others = [old for old in game.effect_lines if name_key(old.name) != name_key(terms.name)]
        lines = others if terms == Terms(terms.name) else [terms, *others]
        play.set(effect_lines=tuple(lines[:MOST_REMEMBERED_LINES]))


def as_cast(play: Play, terms: Terms, user: int | None) -> Terms:
    """Settle whom the terms mean as the command is given, and begin any concentration."""

    def meant(whom: Whom | None) -> Whom | None:
        if whom not in ("self", "turn"):
            return whom
        if user is None:
            raise Refusal("It is nobody's turn, so name the creature: conc by WHO")
        return user

    terms = replace(terms, anchor=meant(terms.anchor), conc=meant(terms.conc))
    if isinstance(terms.conc, int):
        concentration.begin(play, terms.conc, terms.name)
    return terms


def lay_on(
    play: Play,
    ids: Ids,
    terms: Terms,
    source: int | None,
    *,
    may_overrule: bool = False,
    ignores_immunity: bool = False,
) -> None:
    """One roll of the duration serves all bearers."""
    settings = play.game.settings
    seconds = roll_seconds(play, terms.lasting) if terms.lasting else 0
    for bearer in play.each(ids):
        is_immune = not ignores_immunity and is_immune_to(bearer, settings, terms.name)
        if is_immune and not (may_overrule and play.overrule()):
            play.tell(EffectIgnored(actor(bearer), terms.name, terms.secret))
            continue
        effect = _effect_for(play, bearer, terms, seconds, source)
        old = next((each for each in bearer.effects if _is_the_same(each, effect)), None)
        outlasts = old and not effect.level and _end_of(play.game, old) > _end_of(play.game, effect)
        old_stands = bool(outlasts) and not (may_overrule and play.overrule())
        if old and old_stands and not _does_otherwise(effect, old):
            play.tell(EffectKept(actor(bearer), terms.name, terms.secret))
            continue
        attach(play, bearer.id, effect, beside=old if old_stands else None)
        _tell_of(play, bearer, effect, seconds)
        if kills(effect, settings) and not bearer.dead:
            play.tell(Died(actor(play.change(bearer.id, dead=True))))


def _effect_for(
    play: Play, bearer: Creature, terms: Terms, seconds: int, source: int | None
) -> Effect:
    game = play.game
    effect = Effect(
        terms.name,
        terms.until,
        secret=terms.secret,
        level=terms.level,
        save=terms.save,
        conc=terms.conc if isinstance(terms.conc, int) else None,
        source=None if source == bearer.id else source,
        ongoing=terms.ongoing,
        modifiers=terms.modifiers,
    )
    if has_levels(terms.name, game.settings) and not terms.level:
        levels = [old.level or 1 for old in bearer.effects if _is_the_same(old, effect)]
        effect = replace(effect, level=max(levels, default=0) + 1)
    if terms.lasting:
        effect = replace(effect, by_time=terms.lasting.unit != "round")
        return timing.for_rounds(game, in_rounds(seconds, game.settings), effect)
    if terms.anchor is None:
        return effect
    # Whoever caused it may have left while the roll was owed.
    anchor = game.creatures.get(terms.anchor, bearer) if isinstance(terms.anchor, int) else bearer
    return timing.until_next_turn_of(game, anchor, effect)


def _is_the_same(old: Effect, new: Effect) -> bool:
    """A secret effect never replaces a public one of the same name: players would see it go.
    Nor does one caster's replace another's, since either may end first."""
    are_rivals = old.conc is not None and new.conc is not None and old.conc != new.conc
    return (
        condition_of(old.name) == condition_of(new.name)
        and old.secret == new.secret
        and not are_rivals
    )


def _does_otherwise(new: Effect, old: Effect) -> bool:
    """Then it counts in the old one's place, for as long as it lasts."""
    return new.modifiers not in (NO_MODIFIERS, old.modifiers) or new.ongoing not in (
        None,
        old.ongoing,
    )


def _end_of(game: Game, effect: Effect) -> tuple[float, ...]:
    if effect.expires is None:
        return (_NEVER,)
    row = game.order.index(effect.anchor) if effect.anchor in game.creatures else -1
    return (effect.expires, row, effect.until == "end")


def attach(play: Play, bearer_id: int, effect: Effect, beside: Effect | None = None) -> None:
    bearer = play.get(bearer_id)
    others = tuple(old for old in bearer.effects if old is beside or not _is_the_same(old, effect))
    if len(others) >= limits.EFFECTS_EACH:
        raise Refusal(f"can bear at most {limits.EFFECTS_EACH} effects.", bearer, private=True)
    play.change(bearer_id, effects=(*others, effect))


def _tell_of(play: Play, bearer: Creature, effect: Effect, seconds: int) -> None:
    def named(creature_id: int | None) -> Actor | None:
        return actor(play.get(creature_id)) if creature_id else None

    play.tell(
        EffectBegan(
            actor(bearer),
            effect.name,
            effect.secret,
            effect.until,
            in_rounds(seconds, play.game.settings),
            None if effect.until == "rounds" else named(effect.anchor),
            seconds if effect.by_time else 0,
            effect.level,
            named(effect.conc),
        )
    )


def clear_effect(play: Play, move: ClearEffect) -> None:
    bearers, key = play.each(move.who), name_key(move.name)
    if not any(name_key(effect.name) == key for bearer in bearers for effect in bearer.effects):
        if len(bearers) == 1:
            raise Refusal(f"has no effect called {move.name}.", bearers[0])
        raise Refusal(f"None of them has an effect called {move.name}.")
    timing.end_effects(play, bearers, lambda effect: name_key(effect.name) == key)


def release_the_grappled(play: Play) -> None:
    """A grapple ends when its grappler has left, dropped or been incapacitated."""
    game = play.game

    def is_released(bearer: Creature, effect: Effect) -> bool:
        if effect.source is None or condition_of(effect.name) != "grappled":
            return False
        grappler = game.creatures.get(effect.source)
        if grappler is None:
            return True
        return grappler.in_party != bearer.in_party and bool(incapacity(grappler, game.settings))

    for bearer in game.creatures.values() if has_5e_conditions(game.settings.traits) else ():
        if bearer.effects:
            timing.end_effects(play, [bearer], partial(is_released, bearer))
