"""(state, move, dice) -> new state and events, or a refusal."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from tracker.rules import (
    checks,
    effects,
    events,
    health,
    library,
    moves,
    order,
    pools,
    recovery,
    roster,
    spending,
    turns,
)
from tracker.rules.dice import Dice, Die
from tracker.rules.play import Play
from tracker.rules.settings import SETTINGS
from tracker.rules.state import Game, Library


class World(NamedTuple):
    game: Game
    library: Library


class Outcome(NamedTuple):
    world: World
    events: tuple[events.Event, ...]
    dice: tuple[tuple[int, int], ...]
    next_id: int
    overruled: bool


def apply(world: World, move: moves.Move, die: Die, next_id: int, overrule: bool) -> Outcome:
    """Ids come from outside the state, so that no undo lets two creatures share one."""
    play = Play(world.game, world.library, Dice(die), next_id, overrule)
    _HANDLERS[type(move)](play, move)
    after = World(play.game, play.library)
    return Outcome(after, tuple(play.events), tuple(play.dice.rolled), play.next_id, play.overruled)


def _change_setting(play: Play, move: moves.ChangeSetting) -> None:
    settings = replace(play.game.settings, **{SETTINGS[move.name].attribute: move.value})
    play.set(settings=settings)
    play.tell(events.SettingChanged(move.name, move.value))
    if move.name == "will":
        for creature in play.game.lineup:
            roster.warn_of_no_will(play, play.put(pools.refitted(creature, settings)))
    if move.name == "ties" and play.game.fight is None:
        order.place(play, play.game.order)


def _roll_dice(play: Play, move: moves.RollDice) -> None:
    roll = play.dice.roll(move.amount)
    play.tell(events.DiceRolled(str(move.amount), roll.total, roll.faces))


def _note(play: Play, move: moves.Note) -> None:
    play.tell(events.Noted(move.text))


_HANDLERS: dict[type[moves.Move], Callable[[Play, Any], None]] = {
    moves.Add: roster.add,
    moves.Edit: roster.edit,
    moves.Remove: roster.remove,
    moves.Start: turns.start,
    moves.End: roster.end_fight,
    moves.Next: turns.next_turn,
    moves.SetInitiative: order.set_initiative,
    moves.HandTurn: turns.hand_turn,
    moves.Reorder: order.reorder,
    moves.Delay: turns.delay,
    moves.StepIn: turns.step_in,
    moves.Damage: health.damage,
    moves.Heal: health.heal,
    moves.Stabilise: health.stabilise,
    moves.GiveTempHp: health.give_temp_hp,
    moves.PutEffect: effects.put_effect,
    moves.ClearEffect: effects.clear_effect,
    moves.Spend: spending.spend,
    moves.RollCheck: checks.roll_check,
    moves.Reveal: checks.reveal,
    moves.Extend: checks.extend,
    moves.Concede: checks.concede,
    moves.Retry: checks.retry,
    moves.Adjust: pools.adjust,
    moves.SetPool: pools.set_pool,
    moves.Rest: recovery.rest,
    moves.PassDays: recovery.pass_days,
    moves.RollDice: _roll_dice,
    moves.Note: _note,
    moves.ChangeSetting: _change_setting,
    moves.Define: library.define,
    moves.Forget: library.forget,
    moves.Prepare: library.prepare,
    moves.Import: library.bring_in,
}
