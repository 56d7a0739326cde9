"""Effects, and the moments at which they end."""

from collections.abc import Callable

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.state import Creature, Effect, Game
from tracker.rules.core.values import NOBODY, Ids
from tracker.rules.effects.events import EffectEnded
from tracker.rules.time.units import in_rounds

KEPT_AFTER_A_FIGHT = 60  # Seconds. An effect with more than this left goes on.


def until_next_turn_of(game: Game, anchor: Creature, effect: Effect) -> Effect:
    is_delaying = anchor.delayed == anchor.began == game.clock
    still_to_act = game.fight and anchor.acted != game.clock and game.turn != anchor.id
    expires = game.clock if still_to_act and not is_delaying else game.clock + 1
    return replace(effect, anchor=anchor.id, expires=expires, awaits_delayer=is_delaying)


def for_rounds(game: Game, rounds: int, effect: Effect) -> Effect:
    clock_is_behind = bool(game.fight and game.fight.awaits_counts)
    return replace(effect, anchor=game.turn, expires=game.clock + rounds + clock_is_behind)


def foes_are_still_to_act(game: Game, creature: Creature) -> bool:
    return any(
        other.in_party != creature.in_party and other.acted != game.clock
        for other in game.creatures.values()
        if other.able and not other.hidden
    )


def end_effects(play: Play, bearers: list[Creature], ends: Callable[[Effect], bool]) -> None:
    for bearer in bearers:
        if bearer.effects and (ended := list(filter(ends, bearer.effects))):
            play.change(bearer.id, effects=tuple(e for e in bearer.effects if e not in ended))
            play.events += [EffectEnded(actor(bearer), e.name, e.secret) for e in ended]


def rounds_left(game: Game, effect: Effect) -> int | None:
    if effect.until != "rounds" or effect.expires is None:
        return None
    anchor = game.creatures.get(effect.anchor or NOBODY)
    ticked = effect.anchor is None or (anchor is not None and anchor.began == game.clock)
    if game.fight and game.fight.awaits_counts and effect.anchor is None:
        return max(1, effect.expires - game.clock - 1)
    return max(1, effect.expires - game.clock + (0 if ticked else 1))


def expire(play: Play, at_this_moment: Callable[[Effect], bool]) -> None:
    """End the effects whose round has come, if this is their moment in it."""
    game = play.game

    def is_over(effect: Effect) -> bool:
        if effect.expires is None or effect.expires > game.clock or not at_this_moment(effect):
            return False
        anchor = game.creatures.get(effect.anchor or NOBODY)
        is_early = effect.awaits_foes and effect.expires == game.clock and game.fight
        return not (is_early and anchor and foes_are_still_to_act(game, anchor))

    end_effects(play, game.lineup, is_over)


def expire_at_start(play: Play, creature_id: int) -> None:
    if play.game.fight:
        expire(play, lambda effect: effect.anchor == creature_id and effect.until != "end")


def expire_at_end(play: Play, creature_id: int) -> None:
    if play.game.fight:
        expire(play, lambda effect: effect.anchor == creature_id)


def age(play: Play, bearer_ids: Ids, rounds: int) -> None:
    """Let rounds pass for these creatures' effects, without moving the clock."""
    game = play.game

    def runs_out(effect: Effect) -> bool:
        return effect.expires is not None and (rounds_left(game, effect) or 0) <= rounds

    end_effects(play, play.each(bearer_ids), runs_out)
    _rewrite(play, lambda e: _moved(e, -rounds), bearer_ids)


def _moved(effect: Effect, rounds: int) -> Effect:
    return effect if effect.expires is None else replace(effect, expires=effect.expires + rounds)


def hold_still(play: Play, bearer_ids: Ids) -> None:
    """Before the clock moves for no round that these creatures' effects should count."""
    _rewrite(play, lambda effect: _moved(effect, 1), bearer_ids)


def carry_out_of_fight(play: Play) -> None:
    game = play.game
    brief = KEPT_AFTER_A_FIGHT // game.settings.traits.round_seconds
    end_effects(
        play, game.lineup, lambda e: e.expires is not None and (rounds_left(game, e) or 0) <= brief
    )

    def unanchored(effect: Effect) -> Effect:
        left = rounds_left(game, effect)
        return replace(effect, anchor=None, expires=game.clock + left + 1) if left else effect

    _rewrite(play, unanchored)


def rescale(play: Play, old_round_seconds: int) -> None:
    """An hour stays an hour when a round changes its length."""
    game = play.game

    def rescaled(effect: Effect) -> Effect:
        left = rounds_left(game, effect) if effect.by_time else None
        if left is None:
            return effect
        return _moved(effect, in_rounds(left * old_round_seconds, game.settings) - left)

    _rewrite(play, rescaled)


def _rewrite(play: Play, rewritten: Callable[[Effect], Effect], ids: Ids | None = None) -> None:
    for bearer in play.game.lineup if ids is None else play.each(ids):
        if bearer.effects and (effects := tuple(map(rewritten, bearer.effects))) != bearer.effects:
            play.change(bearer.id, effects=effects)


def carry_into_fight(play: Play) -> None:
    """Starting a fight moves the clock, which must not use up a round of an earlier effect."""
    _rewrite(play, lambda effect: effect if effect.anchor else _moved(effect, 1))


def bring_forward(play: Play, stepping_in: int) -> None:
    sooner = {"expires": play.game.clock, "awaits_delayer": False}
    _rewrite(
        play, lambda e: replace(e, **sooner) if e.awaits_delayer and e.anchor == stepping_in else e
    )


def release_anchors(play: Play, leaving: set[int]) -> None:
    """Pass each effect to the next creature in the order, so that it ends at the same moment."""
    game = play.game
    heirs, follower = {}, NOBODY  # With no follower, it ends with the round.
    for creature_id in reversed(game.order):
        if creature_id in leaving:
            heirs[creature_id] = follower
        else:
            follower = creature_id

    def passed_on(effect: Effect) -> Effect:
        if effect.anchor is None or effect.anchor not in heirs:
            return effect
        passed = replace(effect, until="rounds", anchor=heirs[effect.anchor])
        if not game.creatures[effect.anchor].hidden:
            return passed
        # What the table is shown of it must not change.
        if (shown := rounds_left(game, effect)) is None:
            return replace(passed, secret_end=True)
        return _moved(passed, shown - (rounds_left(game, passed) or shown))

    _rewrite(play, passed_on)
