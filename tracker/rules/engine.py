"""(state, move, dice) -> new state and events, or a refusal."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tracker.rules.attacks import actions, making, saves
from tracker.rules.attacks.moves import ForceSave, MakeAttack, SetAction
from tracker.rules.checks import struggles
from tracker.rules.checks.moves import Concede, Extend, Retry, Reveal, RollCheck
from tracker.rules.core.dice import Dice, Die
from tracker.rules.core.events import Event
from tracker.rules.core.moves import Move
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Game, Library
from tracker.rules.effects import concentration, putting
from tracker.rules.effects.moves import ClearEffect, LetGo, PutEffect
from tracker.rules.health import damage, hit_points
from tracker.rules.health.moves import DealDamage, GiveTempHp, Heal, Stabilise
from tracker.rules.house import spending
from tracker.rules.house.moves import Spend
from tracker.rules.library import entries
from tracker.rules.library.moves import Define, Forget, Import, Prepare
from tracker.rules.pools import points
from tracker.rules.pools.moves import Adjust, SetPool
from tracker.rules.record import writing
from tracker.rules.record.moves import ChangeSetting, Note, RollDice
from tracker.rules.rolls import applying, reactions, rolling, settling
from tracker.rules.rolls.moves import Amend, AnswerRoll, ApplyLines, HoldLine, RevealLines
from tracker.rules.roster import editing, members
from tracker.rules.roster.moves import Add, Edit, Learn, Remove
from tracker.rules.time import passing
from tracker.rules.time.moves import PassDays, Rest, Wait
from tracker.rules.turns import flow, morale, order
from tracker.rules.turns.moves import (
    CheckMorale,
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
    play = Play(world.game, world.library, Dice(die), next_id, overrule, asks)
    if any(roll.is_line for roll in play.game.rolls) and not isinstance(move, LEAVE_LINES_WAITING):
        applying.apply_lines(play)
        settling.tidy(play)
    try:
        HANDLERS[type(move)](play, move)
    except Refusal as refusal:
        _blame_lines(refusal, world.game)
        raise
    settling.settle(play)
    after = World(play.game, play.library)
    return Outcome(after, tuple(play.events), tuple(play.dice.rolled), play.next_id, play.overruled)


def _blame_lines(refusal: Refusal, before: Game) -> None:
    """A refused move applies nothing, so the board would not show why it was refused."""
    who = refusal.who
    if who and who.id in before.creatures and before.creatures[who.id].is_up != who.is_up:
        refusal.reason += " (That is once the waiting lines are applied.)"


# The table's room to react. `ApplyLines` sees to them itself.
LEAVE_LINES_WAITING = (
    Spend, PutEffect, Reveal, RevealLines, Extend, HoldLine, AnswerRoll, Amend, Note, RollDice,
    Learn, ApplyLines,
)  # fmt: skip


HANDLERS: dict[type[Move], Callable[[Play, Any], None]] = {
    Add: members.add,
    Edit: editing.edit,
    Learn: editing.learn,
    Remove: members.remove,
    Start: flow.start,
    End: members.end_fight,
    Next: flow.next_turn,
    SetInitiative: flow.set_initiative,
    CheckMorale: morale.check_morale,
    HandTurn: flow.hand_turn,
    Reorder: order.reorder,
    Delay: flow.delay,
    StepIn: flow.step_in,
    DealDamage: damage.damage,
    Heal: hit_points.heal,
    Stabilise: hit_points.stabilise,
    GiveTempHp: hit_points.give_temp_hp,
    PutEffect: putting.put_effect,
    ClearEffect: putting.clear_effect,
    LetGo: concentration.let_go,
    MakeAttack: making.attack,
    ForceSave: saves.force_save,
    SetAction: actions.set_action,
    AnswerRoll: rolling.answer,
    RevealLines: reactions.reveal,
    ApplyLines: applying.apply,
    Amend: reactions.amend,
    HoldLine: reactions.hold,
    Spend: spending.spend,
    RollCheck: struggles.roll_check,
    Reveal: struggles.reveal,
    Extend: struggles.extend,
    Concede: struggles.concede,
    Retry: reactions.retry,
    Adjust: points.adjust,
    SetPool: points.set_pool,
    Rest: passing.rest,
    Wait: passing.wait,
    PassDays: passing.pass_days,
    RollDice: writing.roll_dice,
    Note: writing.note,
    ChangeSetting: writing.change_setting,
    Define: entries.define,
    Forget: entries.forget,
    Prepare: entries.prepare,
    Import: entries.bring_in,
}
