"""Effects, and the moments at which they end."""

from collections.abc import Callable

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play, remembering
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Creature, Effect, Game
from tracker.rules.core.values import NOBODY, name_key
from tracker.rules.effects.events import EffectBegan, EffectEnded, SaveDue
from tracker.rules.effects.moves import ClearEffect, PutEffect

CONDITIONS = (
    "prone", "blinded", "blessed", "charmed", "concentrating", "confused", "dazed", "deafened",
    "entangled", "exhausted", "fatigued", "frightened", "grappled", "hasted", "incapacitated",
    "invisible", "irradiated", "paralyzed", "petrified", "poisoned", "restrained", "shaken",
    "sickened", "slowed", "stunned", "unconscious",
)  # fmt: skip


def until_next_turn_of(game: Game, anchor: Creature, effect: Effect) -> Effect:
    is_delaying = anchor.delayed == anchor.began == game.clock
    still_to_act = game.fight and anchor.acted != game.clock and game.turn != anchor.id
    expires = game.clock if still_to_act and not is_delaying else game.clock + 1
    return replace(effect, anchor=anchor.id, expires=expires, awaits_delayer=is_delaying)


def rounds_left(game: Game, effect: Effect) -> int | None:
    if effect.until != "rounds" or effect.expires is None:
        return None
    anchor = game.creatures.get(effect.anchor or NOBODY)
    ticked = effect.anchor is None or (anchor is not None and anchor.began == game.clock)
    return max(1, effect.expires - game.clock + (0 if ticked else 1))


def attach(play: Play, bearer_id: int, effect: Effect) -> None:
    """A secret effect never replaces a public one of the same name: players would see it go."""
    bearer = play.get(bearer_id)
    same = (name_key(effect.name), effect.secret)
    others = tuple(old for old in bearer.effects if (name_key(old.name), old.secret) != same)
    if len(others) >= limits.EFFECTS_EACH:
        raise Refusal(f"can bear at most {limits.EFFECTS_EACH} effects.", bearer, private=True)
    play.change(bearer_id, effects=(*others, effect))


def put_effect(play: Play, move: PutEffect) -> None:
    game = play.game
    effect = Effect(move.name, move.until, secret=move.secret)
    anchor, rounds = None, 0
    if move.until == "rounds":
        rounds = max(1, play.dice.roll(move.rounds).total)
        effect = replace(effect, anchor=game.turn, expires=game.clock + rounds)
    elif move.anchor is not None:
        named = play.get(move.anchor)
        effect = until_next_turn_of(game, named, effect)
        anchor = actor(named)
    bearers = play.each(move.who)
    for bearer in bearers:
        attach(play, bearer.id, effect)
        play.tell(EffectBegan(actor(bearer), move.name, move.secret, move.until, rounds, anchor))
    if move.secret or all(bearer.hidden for bearer in bearers):
        play.set(effects_secret=remembering(game.effects_secret, move.name))
    else:
        play.set(effects_seen=remembering(game.effects_seen, move.name))


def clear_effect(play: Play, move: ClearEffect) -> None:
    bearers, key = play.each(move.who), name_key(move.name)
    if not any(name_key(effect.name) == key for bearer in bearers for effect in bearer.effects):
        if len(bearers) == 1:
            raise Refusal(f"has no effect called {move.name}.", bearers[0])
        raise Refusal(f"None of them has an effect called {move.name}.")
    _end_effects(play, bearers, lambda effect: name_key(effect.name) == key)


def _end_effects(play: Play, bearers: list[Creature], ends: Callable[[Effect], bool]) -> None:
    for bearer in bearers:
        if bearer.effects and (ended := list(filter(ends, bearer.effects))):
            play.change(bearer.id, effects=tuple(e for e in bearer.effects if e not in ended))
            play.events += [EffectEnded(actor(bearer), e.name, e.secret) for e in ended]


def expire(play: Play, at_this_moment: Callable[[Effect], bool]) -> None:
    """End the effects whose round has come, if this is their moment in it."""
    clock = play.game.clock
    _end_effects(
        play,
        play.game.lineup,
        lambda e: e.expires is not None and e.expires <= clock and at_this_moment(e),
    )


def end_timed(play: Play, bearers: list[Creature]) -> None:
    _end_effects(play, bearers, lambda effect: effect.expires is not None)


def remind_of_saves(play: Play, bearer: Creature) -> None:
    play.events += [
        SaveDue(actor(bearer), effect.name, effect.secret)
        for effect in bearer.effects
        if effect.until == "save"
    ]


def _rewrite(play: Play, rewritten: Callable[[Effect], Effect]) -> None:
    for bearer in play.game.lineup:
        if bearer.effects and (effects := tuple(map(rewritten, bearer.effects))) != bearer.effects:
            play.change(bearer.id, effects=effects)


def carry_into_fight(play: Play) -> None:
    """Starting a fight moves the clock, which must not use up a round of an earlier effect."""
    _rewrite(play, lambda e: replace(e, expires=e.expires + 1) if e.expires and not e.anchor else e)


def bring_forward(play: Play, stepping_in: int) -> None:
    sooner = {"expires": play.game.clock, "awaits_delayer": False}
    _rewrite(
        play, lambda e: replace(e, **sooner) if e.awaits_delayer and e.anchor == stepping_in else e
    )


def release_anchors(play: Play, leaving: set[int]) -> None:
    """Pass each effect to the next creature in the order, so that it ends at the same moment."""
    heirs, follower = {}, NOBODY  # With no follower, it ends with the round.
    for creature_id in reversed(play.game.order):
        if creature_id in leaving:
            heirs[creature_id] = follower
        else:
            follower = creature_id
    _rewrite(
        play,
        lambda e: replace(e, until="rounds", anchor=heirs[e.anchor]) if e.anchor in heirs else e,
    )
