"""(state, move, dice) -> new state and events, or a refusal."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tracker.rules.checks import struggles
from tracker.rules.checks.moves import Concede, Extend, Retry, Reveal, RollCheck
from tracker.rules.core.dice import Dice, Die
from tracker.rules.core.events import Event
from tracker.rules.core.moves import Move
from tracker.rules.core.play import Play
from tracker.rules.core.state import Game, Library
from tracker.rules.effects import timing
from tracker.rules.effects.moves import ClearEffect, PutEffect
from tracker.rules.health import hit_points
from tracker.rules.health.moves import DealDamage, GiveTempHp, Heal, Stabilise
from tracker.rules.house import spending
from tracker.rules.house.moves import Spend
from tracker.rules.library import entries
from tracker.rules.library.moves import Define, Forget, Import, Prepare
from tracker.rules.pools import points
from tracker.rules.pools.moves import Adjust, SetPool
from tracker.rules.record import writing
from tracker.rules.record.moves import ChangeSetting, Note, RollDice
from tracker.rules.roster import members
from tracker.rules.roster.moves import Add, Edit, Remove
from tracker.rules.time import passing
from tracker.rules.time.moves import PassDays, Rest
from tracker.rules.turns import flow, order
from tracker.rules.turns.moves import (
    Delay,
    End,
    HandTurn,
    Next,
    Reorder,
    SetInitiative,
    Start,
    StepIn,
)


class World(NamedTuple):
    game: Game
    library: Library


class Outcome(NamedTuple):
    world: World
    events: tuple[Event, ...]
    dice: tuple[tuple[int, int], ...]
    next_id: int
    overruled: bool


def apply(
    world: World, move: Move, die: Die, next_id: int, overrule: bool, asks: bool = False
) -> Outcome:
    """Ids come from outside the state, so that no undo lets two creatures share one."""
    play = Play(world.game, world.library, Dice(die), next_id, overrule)
    HANDLERS[type(move)](play, move)
    after = World(play.game, play.library)
    return Outcome(after, tuple(play.events), tuple(play.dice.rolled), play.next_id, play.overruled)


HANDLERS: dict[type[Move], Callable[[Play, Any], None]] = {
    Add: members.add,
    Edit: members.edit,
    Remove: members.remove,
    Start: flow.start,
    End: members.end_fight,
    Next: flow.next_turn,
    SetInitiative: order.set_initiative,
    HandTurn: flow.hand_turn,
    Reorder: order.reorder,
    Delay: flow.delay,
    StepIn: flow.step_in,
    DealDamage: hit_points.damage,
    Heal: hit_points.heal,
    Stabilise: hit_points.stabilise,
    GiveTempHp: hit_points.give_temp_hp,
    PutEffect: timing.put_effect,
    ClearEffect: timing.clear_effect,
    Spend: spending.spend,
    RollCheck: struggles.roll_check,
    Reveal: struggles.reveal,
    Extend: struggles.extend,
    Concede: struggles.concede,
    Retry: struggles.retry,
    Adjust: points.adjust,
    SetPool: points.set_pool,
    Rest: passing.rest,
    PassDays: passing.pass_days,
    RollDice: writing.roll_dice,
    Note: writing.note,
    ChangeSetting: writing.change_setting,
    Define: entries.define,
    Forget: entries.forget,
    Prepare: entries.prepare,
    Import: entries.bring_in,
}
