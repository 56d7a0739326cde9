"""Checks, contests and struggles: open, offer, locked, due."""

from itertools import count

from msgspec.structs import replace

from tracker.rules.checks.events import (
    CheckDropped,
    CheckEnded,
    CheckRolled,
    Extended,
    MayReflect,
    Revealed,
    StruggleDue,
)
from tracker.rules.checks.moves import Concede, Extend, Retry, Reveal, RollCheck
from tracker.rules.checks.odds import WORST_EXTENDABLE
from tracker.rules.core import limits
from tracker.rules.core.events import actor
from tracker.rules.core.notation import Amount, groups_in, tree_of
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Mistake, Refusal
from tracker.rules.core.state import FRESH, Check, Game, PaidRoll
from tracker.rules.house import spending
from tracker.rules.house.uses import USES
from tracker.rules.pools.points import WILL, find_pool, report, shift, shortfall

_WHY_NOT = {
    "open": "has a roll that is not revealed yet.",
    "offer": "has a lost roll that waits for an answer: extend or concede.",
    "locked": "is locked in this struggle, and rolls again next round.",
    "due": "is locked in this struggle, and is due to roll: retry.",
}


def roll_check(play: Play, move: RollCheck) -> None:
    if move.vs == move.who:
        raise Refusal("cannot be its own opponent.", play.get(move.who))
    play.enforce(spending.is_dead(play.get(move.who)))
    check = replace(
        new_check(play, move.who),
        vs=move.vs,
        bonus=move.bonus,
        under=move.under,
        reflect=move.reflect,
        purpose=move.purpose,
    )
    _roll(play, check, move.amount, move)


def retry(play: Play, move: Retry) -> None:
    check = find(play.game, move.check)
    if check.stage != "due":
        kind = Limit if check.stage == "locked" else Refusal
        play.enforce(kind(_WHY_NOT[check.stage], play.get(check.who)))
    amount = move.amount
    if amount is None:
        if check.bonus is None:
            raise Mistake("The tracker knows no bonus for that roll. Give the total.")
        amount = move.natural + check.bonus if move.natural else f"d20{check.bonus:+}"
    _roll(play, check, amount, move)


def _roll(play: Play, check: Check, amount: Amount, move: RollCheck | Retry) -> None:
    game = play.game
    roll = play.dice.roll(amount)
    natural = move.natural or roll.natural
    bonus = roll.total - move.natural if move.natural else roll.bonus
    sides = {group.sides for group in groups_in(tree_of(amount))}
    check = replace(
        _with_dc(play, check, move.dc),
        stage="open",
        total=roll.total,
        bonus=bonus if check.bonus is None else check.bonus,
        rolled_at=game.clock,
        round=game.round,
        no_d20=bool(sides) and 20 not in sides,
    )
    play.set(checks=(*(other for other in game.checks if other.id != check.id), check))
    _change_stakes(play, check, natural=natural)
    note_roll_of(play, check.who, check.no_d20)
    roller = play.change(check.who, newest_check=check.id)
    opponent = actor(play.change(check.vs, rested=False)) if check.vs else None
    play.tell(
        CheckRolled(
            actor(roller), check.id, check.total, opponent, check.purpose, natural, bool(check.paid)
        )
    )
    if natural in (1, 20):
        is_best = (natural == 20) != check.under
        apply_natural(play, check.who, is_best)
        if is_best and check.vs and game.settings.uses_will and not check.stakes:
            play.tell(MayReflect(actor(roller), check.id))
    if check.dc is not None and (check.no_d20 or not may_add_resolve(play.game, check.who)):
        _reveal(play, check)


def note_roll_of(play: Play, roller_id: int, no_d20: bool = False) -> None:
    """Outside a fight, each of a creature's rolls but the first is in a new round for it."""
    roller, is_fighting = play.get(roller_id), play.game.fight is not None
    used = FRESH if roller.allowance.has_rolled and not is_fighting else roller.allowance
    used = replace(used, has_rolled=not is_fighting, no_d20=no_d20)
    if roller.rested or used != roller.allowance:
        play.change(roller_id, allowance=used, rested=False)


def apply_natural(play: Play, roller_id: int, best: bool) -> None:
    if play.game.settings.naturals == "on" and (
        moved := shift(play, roller_id, WILL, 2 * best - 1)
    ):
        report(play, roller_id, WILL, "natural", moved)


def _with_dc(play: Play, check: Check, dc: Amount | None) -> Check:
    return check if dc is None else replace(check, base_dc=play.dice.roll(dc).total)


def may_add_resolve(game: Game, roller_id: int) -> bool:
    """To a d20 just rolled. A foe always might: skipping the stage would show that it has none."""
    roller = game.creatures[roller_id]
    if roller.secretive:
        return game.settings.uses_resolve
    return spending.objection(game, roller, USES["roll"]._replace(obstacle=None), 1) is None


def reveal(play: Play, move: Reveal) -> None:
    check = find(play.game, move.check)
    if check.stage != "open":
        raise Refusal(_WHY_NOT[check.stage], play.get(check.who))
    _reveal(play, _with_dc(play, check, move.dc))


def _reveal(play: Play, check: Check) -> None:
    roller, settings = play.get(check.who), play.game.settings
    if check.dc is None or check.margin is None:
        raise Refusal("has a roll with no DC yet. Give one: reveal WHO dc N", roller)
    contest = check.vs is not None
    play.tell(
        Revealed(actor(roller), check.id, check.total, check.dc, check.margin, check.under, contest)
    )
    might_pay = settings.uses_will and (
        contest or roller.secretive or find_pool(roller, settings, WILL) is not None
    )
    if check.loser is None or not might_pay:
        _end(play, check, won=check.margin >= 0)
    elif abs(check.margin) > WORST_EXTENDABLE:
        _end(play, check, won=check.margin >= 0, overwhelmed=True)
    else:
        _update(play, replace(check, stage="offer"))


def extend(play: Play, move: Extend) -> None:
    game = play.game
    check, payer = find(game, move.check), play.get(move.who)
    if check.stage != "offer" or check.dc is None or check.margin is None:
        raise Refusal(_WHY_NOT[check.stage], play.get(check.who))
    if not game.settings.uses_will:
        raise spending.rule_is_off(WILL)
    if payer.id != check.loser:
        play.enforce(Limit("won that roll, and only the loser pays.", payer))
    play.enforce(shortfall(payer, game.settings, WILL, 1))
    free = not shift(play, payer.id, WILL, -1)
    paid = PaidRoll(check.total, check.dc, check.margin, payer.id == check.who, check.round)
    check = replace(
        check,
        stage="locked" if check.rolled_at == game.clock else "due",
        paid=(*check.paid, paid),
        story=move.story or check.story,
    )
    _update(play, check)
    play.tell(Extended(actor(payer), check.id, check.dc or 0, move.story, check.under, free))


def concede(play: Play, move: Concede) -> None:
    check = find(play.game, move.check)
    if check.stage == "open":
        play.enforce(Limit(_WHY_NOT["open"], play.get(check.who)))
    _end(play, check, won=move.who != check.who)


def come_due(play: Play) -> None:
    """At a new round. It moves no DC and charges nothing."""
    for check in play.game.checks:
        if check.stage == "locked":
            _update(play, replace(check, stage="due"))


def remind_of_struggles(play: Play, roller_id: int) -> None:
    for check in play.game.checks:
        if check.who == roller_id and check.stage == "due":
            play.tell(StruggleDue(actor(play.get(roller_id)), check.id))
        elif check.vs == roller_id and check.paid and play.game.fight:
            play.tell(StruggleDue(actor(play.get(roller_id)), check.id, rolls=False))


def drop_checks_of(play: Play, leaving: set[int]) -> None:
    for check in play.game.checks:
        if gone := [side for side in (check.who, check.vs) if side in leaving]:
            _close_lane(play, check)
            play.tell(CheckDropped(actor(play.get(gone[0])), check.id))


def drop_checks_without_stakes(play: Play) -> None:
    rolls = {roll.id for roll in play.game.rolls}
    for check in play.game.checks:
        if check.stakes and check.stakes not in rolls:
            _close_lane(play, check)
            play.tell(CheckDropped(actor(play.get(check.who)), check.id, is_moot=True))


def _change_stakes(play: Play, check: Check, **changes: object) -> None:
    for roll in play.game.rolls:
        if roll.id == check.stakes:
            play.put_roll(replace(roll, **changes))


def find(game: Game, check_id: int) -> Check:
    for check in game.checks:
        if check.id == check_id:
            return check
    raise Refusal("That check has ended.")


def _update(play: Play, check: Check) -> None:
    play.set(checks=tuple(check if old.id == check.id else old for old in play.game.checks))


def _close_lane(play: Play, check: Check) -> None:
    play.set(checks=tuple(other for other in play.game.checks if other.id != check.id))


def _end(play: Play, check: Check, won: bool, overwhelmed: bool = False) -> None:
    _close_lane(play, check)
    _change_stakes(play, check, stage="decided", ruled=won, total=check.total)
    roller = actor(play.get(check.who))
    opponent = actor(play.get(check.vs)) if check.vs else None
    play.tell(
        CheckEnded(roller, check.id, won, opponent, check.purpose, check.reflect, overwhelmed)
    )


def new_check(play: Play, roller_id: int) -> Check:
    checks = play.game.checks
    if len(checks) >= limits.LANES:
        raise Refusal(f"At most {limits.LANES} checks can wait at once. Answer some first.")
    taken = {check.lane for check in checks}
    lane = next(lane for lane in count(1) if lane not in taken)
    return Check(play.new_id(), lane, roller_id, 0, play.game.clock)
