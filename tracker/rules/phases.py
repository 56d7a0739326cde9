"""What happens at each moment of play, in order. Read each table from top to bottom."""

from collections.abc import Callable, Iterable

from tracker.rules.checks import struggles
from tracker.rules.core.play import Play
from tracker.rules.effects import ticks, timing
from tracker.rules.health import dying, regeneration
from tracker.rules.house import spending
from tracker.rules.pools import points
from tracker.rules.time import resting
from tracker.rules.time.resting import Respite

CreatureStep = Callable[[Play, int], None]
TableStep = Callable[[Play], None]


def _refill(*occasions: str) -> CreatureStep:
    return lambda play, creature_id: points.refill(play, creature_id, *occasions)


def _for_everyone(step: CreatureStep) -> TableStep:
    def for_each(play: Play) -> None:
        for creature_id in play.game.order:
            step(play, creature_id)

    return for_each


def _forget_rest(play: Play, creature_id: int) -> None:
    if play.get(creature_id).rested:
        play.change(creature_id, rested=False)


# Outside a fight, `next` ends and starts everyone's turn.
TURN_START: tuple[CreatureStep, ...] = (
    regeneration.regenerate,
    dying.owe_death_save_at_start,
    ticks.ongoing_at_start,
    timing.expire_at_start,
    _refill("turn"),
    points.recharge,
    struggles.remind_of_struggles,
)
TURN_END: tuple[CreatureStep, ...] = (
    ticks.ongoing_at_end,
    timing.expire_at_end,
    ticks.owe_saves,
    dying.owe_death_save_at_end,
)
ROUND_START: tuple[TableStep, ...] = (
    spending.renew_allowances,
    struggles.come_due,
    _for_everyone(_refill("round")),
)
FIGHT_START: tuple[TableStep, ...] = (
    timing.carry_into_fight,
    _for_everyone(_refill("fight")),
    _for_everyone(_forget_rest),
)
FIGHT_END: tuple[TableStep, ...] = (
    timing.carry_out_of_fight,
    _for_everyone(_refill("fight", "turn")),
    _for_everyone(_forget_rest),
)
REST: tuple[Callable[[Play, int, Respite], None], ...] = (
    resting.refill_pools,
    resting.restore_will,
    resting.end_temp_hp,
    resting.clear_tally,
    resting.heal_overnight,
    resting.end_save_effects,
)
# For each creature, as some rounds pass in a rest or a wait.
TIME_PASSES: tuple[Callable[[Play, int, int], None], ...] = (
    lambda play, creature_id, rounds: timing.age(play, (creature_id,), rounds),
    regeneration.regenerate,
    lambda play, creature_id, _: points.refill(play, creature_id, "turn"),
)
NEW_DAY: tuple[CreatureStep, ...] = (
    points.return_by_day,
    _refill("day"),
    _forget_rest,
)


def run(table: Iterable[Callable[..., None]], play: Play, *details: object) -> None:
    for step in table:
        step(play, *details)


def advance_clock(play: Play) -> None:
    play.set(clock=play.game.clock + 1)
    run(ROUND_START, play)
