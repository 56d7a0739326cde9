"""Rounds and turns. The turn belongs to a creature, never to a row.

Each creature carries the clock at which it last began and ended a turn. `next` picks the first
able one that has not ended a turn in this round, wherever the order has put it.
"""

from tracker.rules import phases
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Refusal
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Fight, Game
from tracker.rules.effects import timing
from tracker.rules.health.regeneration import is_in_the_fight
from tracker.rules.turns import order
from tracker.rules.turns.events import (
    CountsAwaited,
    Delayed,
    FightBegan,
    RoundBegan,
    SteppedIn,
    Surprised,
    TurnBegan,
)
from tracker.rules.turns.moves import Delay, HandTurn, Next, SetInitiative, Start, StepIn


def running_fight(game: Game) -> Fight:
    if game.fight is None:
        raise Refusal("No fight is under way. Begin one with: start")
    return game.fight


def _anyone_able(game: Game) -> bool:
    return any(map(is_in_the_fight, game.creatures.values()))


def start(play: Play, move: Start) -> None:
    if play.game.fight:
        raise Refusal("A fight is already under way. Finish it with: end")
    if not _anyone_able(play.game):
        raise Refusal("Nobody is able to fight. Add someone first.")
    play.tell(FightBegan())
    loses_a_turn = play.game.settings.traits.surprise == "loses a turn"
    for creature_id in move.surprised:
        play.tell(Surprised(actor(play.change(creature_id, surprised=loses_a_turn))))
    if not _takes_the_tables_counts(play.game.settings):
        order.roll_missing_counts(play, () if loses_a_turn else move.surprised)
    phases.run(phases.FIGHT_START, play)
    play.set(fight=Fight())
    _next_round(play)
    pass_turn_on(play)


def _takes_the_tables_counts(settings: Settings) -> bool:
    return settings.dice == "table" and settings.initiative != "d20"


def next_turn(play: Play, move: Next) -> None:
    game = play.game
    if game.fight is None:
        _round_outside_a_fight(play)
        return
    if not _anyone_able(game):
        raise Refusal("Nobody is able to act. Heal or add someone, or end the fight.")
    if game.fight.awaits_counts:
        _begin_round(play)
    elif game.turn is not None:
        close_turn(play, game.turn)
    pass_turn_on(play)
    while move.group and _is_in_group_of(game, play.game) and play.game.turn:
        play.events = [event for event in play.events if not isinstance(event, TurnBegan)]
        close_turn(play, play.game.turn)
        pass_turn_on(play)


def _is_in_group_of(before: Game, now: Game) -> bool:
    if before.turn is None or now.turn is None or before.round != now.round:
        return False
    first, active = before.creatures[before.turn], now.creatures[now.turn]
    return order.group_of(now.settings, first) == order.group_of(now.settings, active)


def _round_outside_a_fight(play: Play) -> None:
    for creature_id in play.game.order:
        phases.run(phases.TURN_END, play, creature_id)
    timing.expire(play, lambda _: True)
    phases.advance_clock(play)
    play.tell(RoundBegan())
    for creature_id in play.game.order:
        phases.run(phases.TURN_START, play, creature_id)
    timing.expire(play, lambda effect: effect.anchor is None or effect.until != "end")


def pass_turn_on(play: Play) -> None:
    """In this round, or else in the next, in which any delay has lapsed. If nobody can take it
    even then, as when a troll rises only to fall again, it is nobody's turn."""
    for is_next_round in (False, True):
        if not _anyone_able(play.game):
            break
        if is_next_round:
            _next_round(play)
        if running_fight(play.game).awaits_counts:
            break
        for creature_id in play.game.order:
            if play.get(creature_id).acted != play.game.clock and _takes_turn(play, creature_id):
                return
    play.set_fight(turn=None)


def _takes_turn(play: Play, creature_id: int) -> bool:
    """Its turn starts whether or not it can act, and may itself raise it or bring it down."""
    clock, first_event = play.game.clock, len(play.events)
    is_delaying = play.get(creature_id).delayed == clock
    if not is_delaying or play.get(creature_id).began != clock:
        _open_turn(play, creature_id)
    creature = play.get(creature_id)
    if not creature.able or creature.surprised:
        close_turn(play, play.change(creature_id, delayed=0).id)
        return False
    if not is_delaying:
        _give_turn(play, creature)
        play.events.insert(first_event, play.events.pop())
    return not is_delaying


def _give_turn(play: Play, creature: Creature) -> None:
    fight = running_fight(play.game)
    seen = fight.last_seen_turn if creature.hidden else creature.id
    play.set_fight(turn=creature.id, last_seen_turn=seen)
    if creature.delayed or creature.surprised:
        play.change(creature.id, delayed=0, surprised=False)
    play.tell(TurnBegan(actor(creature)))


def _open_turn(play: Play, creature_id: int) -> None:
    if play.get(creature_id).began == play.game.clock:  # It resumes, as after a delay.
        timing.expire_at_start(play, creature_id)
    else:
        play.change(creature_id, began=play.game.clock)
        phases.run(phases.TURN_START, play, creature_id)


def close_turn(play: Play, creature_id: int) -> None:
    if play.get(creature_id).acted != play.game.clock:
        play.change(creature_id, acted=play.game.clock, surprised=False)
        phases.run(phases.TURN_END, play, creature_id)


def _next_round(play: Play) -> None:
    for creature in play.game.lineup:
        if creature.began == play.game.clock != creature.acted:
            close_turn(play, creature.id)  # It delayed, and never stepped in.
    # Whatever missed its moment still ends in its round.
    clock = play.game.clock
    timing.end_effects(play, play.game.lineup, lambda e: (e.expires or clock + 1) <= clock)
    number, settings = running_fight(play.game).round + 1, play.game.settings
    play.set_fight(round=number, last_seen_turn=None)
    play.tell(RoundBegan(number))
    if number > 1 and settings.initiative != "d20":
        for creature_id in play.game.order:
            play.change(creature_id, init=None)
    if _takes_the_tables_counts(settings) and not order.has_all_counts(play.game):
        play.set_fight(awaits_counts=True)
        play.tell(CountsAwaited())
    else:
        _begin_round(play)


def _begin_round(play: Play) -> None:
    play.set_fight(awaits_counts=False)
    phases.advance_clock(play)
    timing.expire(play, lambda effect: effect.anchor is None)
    if play.game.settings.initiative != "d20":
        order.roll_missing_counts(play)


def set_initiative(play: Play, move: SetInitiative) -> None:
    """A round that waits for its counts begins with the last that the table can give."""
    order.set_counts(play, move)
    game = play.game
    if game.fight and game.fight.awaits_counts and order.has_all_counts(game):
        _begin_round(play)
        pass_turn_on(play)


def hand_turn(play: Play, move: HandTurn) -> None:
    """Handed down the order, the old turn is over. Handed back up, it resumes afterwards."""
    if running_fight(play.game).awaits_counts:
        _begin_round(play)
    game, who = play.game, play.get(move.who)
    if game.turn is not None and game.order.index(game.turn) < game.order.index(who.id):
        play.change(game.turn, acted=game.clock)
    _give_turn(play, play.change(who.id, began=game.clock))


def delay(play: Play, move: Delay) -> None:
    game, who = play.game, play.get(move.who)
    if running_fight(game).awaits_counts:
        raise Refusal("The round waits for its counts.")
    if who.delayed == game.clock:
        raise Refusal("is already delaying.", who)
    if not who.able:
        raise Refusal("is in no state to delay.", who, private=who.hidden)
    if who.acted == game.clock:
        play.enforce(Limit("has no turn left to delay in this round.", who))
    play.change(who.id, delayed=game.clock, acted=0)
    play.tell(Delayed(actor(who)))
    if game.turn == who.id:
        pass_turn_on(play)


def step_in(play: Play, move: StepIn) -> None:
    """The creature that it steps in before has its turn back at `next`."""
    game, who = play.game, play.get(move.who)
    active = running_fight(game).turn
    if not who.delayed:
        raise Refusal("is not delaying.", who)
    if not who.able or who.acted == game.clock:
        raise Refusal("cannot act in this round.", who)
    if active is not None:
        order.put_beside(play, who.id, active, _public_count_at(game, active), before=True)
    play.tell(SteppedIn(actor(who)))
    timing.bring_forward(play, who.id)
    _give_turn(play, who)
    _open_turn(play, who.id)


def _public_count_at(game: Game, active: int) -> float | None:
    """The active creature's count, or the nearest that players know if it is hidden."""
    lineup, row = game.lineup, game.order.index(active)
    nearest_first = lineup[row::-1] + lineup[row:]
    return next((c for c in nearest_first if not c.hidden), lineup[row]).init
