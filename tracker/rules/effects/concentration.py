"""Concentration: what hangs on a creature's, and how it begins and ends."""

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Creature, Effect, Focus, Game
from tracker.rules.core.terms import Terms
from tracker.rules.core.values import name_key
from tracker.rules.effects import timing
from tracker.rules.effects.conditions import incapacity
from tracker.rules.effects.events import ConcentrationEnded
from tracker.rules.effects.moves import LetGo


def begin(play: Play, caster_id: int, name: str) -> None:
    """Only the same name in the same turn adds to what it holds already."""
    game, caster = play.game, play.get(caster_id)
    if incapacity(caster, game.settings):
        raise Refusal("is in no state to concentrate.", caster, private=True)
    focus = Focus(name_key(name), game.clock, game.turn)
    if game.focus.get(caster_id) != focus:
        end(play, caster_id)
        play.set(focus=play.game.focus | {caster_id: focus})


def hanging_on(game: Game, caster_id: int) -> list[tuple[Creature, Effect | Terms]]:
    """Each bearer and its effect, and each victim and the effect that still waits on a roll."""
    found: list[tuple[Creature, Effect | Terms]] = [
        (bearer, effect)
        for bearer in game.creatures.values()
        for effect in bearer.effects
        if effect.conc == caster_id
    ]
    for roll in game.rolls:
        waiting = (roll.stakes.effect, roll.stakes.then and roll.stakes.then.effect)
        if victim := game.creatures.get(roll.victim):
            found += [(victim, terms) for terms in waiting if terms and terms.conc == caster_id]
    return found


def name_and_secrecy(game: Game, caster_id: int) -> tuple[str, bool]:
    hanging = hanging_on(game, caster_id)
    public = [each.name for bearer, each in hanging if not (each.secret or bearer.hidden)]
    return next(iter(public or [each.name for _, each in hanging]), ""), not public


def end(play: Play, caster_id: int) -> None:
    game = play.game
    if caster_id not in game.focus:
        return
    name, secret = name_and_secrecy(game, caster_id)
    if name and caster_id in game.creatures:
        play.tell(ConcentrationEnded(actor(play.get(caster_id)), name, secret))
    timing.end_effects(play, game.lineup, lambda effect: effect.conc == caster_id)
    left = (_without(roll, caster_id) for roll in game.rolls)
    play.set(
        focus={who: focus for who, focus in game.focus.items() if who != caster_id},
        rolls=tuple(filter(None, left)),
    )


def _without(roll: Roll, caster_id: int) -> Roll | None:
    """None if nothing is at stake in it any more."""
    stakes = roll.stakes
    if roll.kind == "concentration" and roll.who == caster_id:
        return None
    if stakes.then and stakes.then.effect and stakes.then.effect.conc == caster_id:
        stakes = replace(stakes, then=replace(stakes.then, effect=None))
    if stakes.effect and stakes.effect.conc == caster_id:
        stakes = replace(stakes, effect=None)
        if roll.kind == "save" and not stakes.damage:
            return None
    return replace(roll, stakes=stakes)


def let_go(play: Play, move: LetGo) -> None:
    casters = [each for each in move.who if each in play.game.focus]
    if not casters:
        raise Refusal("is not concentrating.", play.get(move.who[0]))
    for caster_id in casters:
        end(play, caster_id)


def sweep(play: Play) -> None:
    """End it for whoever has left, dropped or been incapacitated, or holds nothing any more."""
    for caster_id in list(play.game.focus):
        game, caster = play.game, play.game.creatures.get(caster_id)
        if not caster or incapacity(caster, game.settings) or not hanging_on(game, caster_id):
            end(play, caster_id)
