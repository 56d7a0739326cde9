"""Rounds and turns. The turn belongs to a creature, never to a row.

Each creature carries the clock at which it last began and ended a turn. `next` picks the first
able one that has not ended a turn in this round, wherever the order has put it.
"""

from msgspec.structs import replace

from tracker.rules.checks import struggles
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Refusal
from tracker.rules.core.state import Creature, Fight, Game
from tracker.rules.effects import timing
from tracker.rules.house import spending
from tracker.rules.pools.points import refill
from tracker.rules.turns import order
from tracker.rules.turns.events import Delayed, FightBegan, RoundBegan, SteppedIn, TurnBegan
from tracker.rules.turns.moves import Delay, HandTurn, Next, Start, StepIn


def running_fight(game: Game) -> Fight:
    if game.fight is None:
        raise Refusal("No fight is under way. Begin one with: start")
    return game.fight


def _anyone_able(game: Game) -> bool:
    return any(creature.able for creature in game.creatures.values())


def start(play: Play, _: Start) -> None:
    if play.game.fight:
        raise Refusal("A fight is already under way. Finish it with: end")
    if not _anyone_able(play.game):
        raise Refusal("Nobody is able to fight. Add someone first.")
    play.tell(FightBegan())
    order.roll_counts(play, [c for c in play.game.lineup if c.init is None])
    timing.carry_into_fight(play)
    mark_fight_boundary(play)
    play.set(fight=Fight())
    _next_round(play)
    pass_turn_on(play)


def mark_fight_boundary(play: Play) -> None:
    for creature in play.game.lineup:
        refill(play, creature, "fight")
        if creature.rested:
            play.change(creature.id, rested=False)


def next_turn(play: Play, _: Next) -> None:
    game = play.game
    if game.fight is None:
        for creature in game.lineup:
            timing.remind_of_saves(play, creature)
        _next_round(play)
        for creature in game.lineup:
            struggles.remind_of_struggles(play, creature.id)
        return
    if not _anyone_able(game):
        raise Refusal("Nobody is able to act. Heal or add someone, or end the fight.")
    if game.turn is not None:
        close_turn(play, game.turn)
    pass_turn_on(play)


def pass_turn_on(play: Play) -> None:
    if not _anyone_able(play.game):
        play.set(fight=replace(running_fight(play.game), turn=None))
        return
    # A delay lapses in the next round, so the second lap always finds someone.
    while True:
        clock = play.game.clock
        for creature in play.game.lineup:
            if creature.acted == clock:
                continue
            if creature.able and creature.delayed != clock:
                _give_turn(play, creature)
                _open_turn(play, creature.id)
                return
            if creature.began != clock:
                _open_turn(play, creature.id)
            if not creature.able:
                close_turn(play, play.change(creature.id, delayed=0).id)
        _next_round(play)


def _give_turn(play: Play, creature: Creature) -> None:
    fight = running_fight(play.game)
    seen = fight.last_seen_turn if creature.hidden else creature.id
    play.set(fight=replace(fight, turn=creature.id, last_seen_turn=seen))
    if creature.delayed:
        play.change(creature.id, delayed=0)
    play.tell(TurnBegan(actor(creature)))


def _open_turn(play: Play, creature_id: int) -> None:
    timing.expire(play, lambda e: e.anchor == creature_id and e.until != "end")
    if play.get(creature_id).began != play.game.clock:  # Not again after a delay.
        refill(play, play.change(creature_id, began=play.game.clock), "turn")
        struggles.remind_of_struggles(play, creature_id)


def close_turn(play: Play, creature_id: int) -> None:
    if play.get(creature_id).acted != play.game.clock:
        timing.expire(play, lambda effect: effect.anchor == creature_id)
        creature = play.change(creature_id, acted=play.game.clock)
        if creature.able:
            timing.remind_of_saves(play, creature)


def _next_round(play: Play) -> None:
    for creature in play.game.lineup:
        if play.game.fight and creature.began == play.game.clock != creature.acted:
            close_turn(play, creature.id)  # It delayed, and never stepped in.
    timing.expire(play, lambda _: True)  # Whatever missed its moment still ends in its round.
    advance_clock(play)
    fight = play.game.fight
    if fight:
        play.set(fight=replace(fight, round=fight.round + 1, last_seen_turn=None))
    play.tell(RoundBegan(play.game.round))
    timing.expire(play, lambda e: e.anchor is None or (fight is None and e.until != "end"))
    if fight and fight.round and play.game.settings.initiative != "d20":
        order.roll_counts(play, play.game.lineup)


def advance_clock(play: Play) -> None:
    play.set(clock=play.game.clock + 1)
    spending.renew_allowances(play)
    struggles.come_due(play)
    occasions = ("round",) if play.game.fight else ("round", "turn")
    for creature in play.game.lineup:
        refill(play, creature, *occasions)


def hand_turn(play: Play, move: HandTurn) -> None:
    """Handed down the order, the old turn is over. Handed back up, it resumes afterwards."""
    game, who = play.game, play.get(move.who)
    active = running_fight(game).turn
    if active is not None and game.order.index(active) < game.order.index(who.id):
        play.change(active, acted=game.clock)
    _give_turn(play, play.change(who.id, began=game.clock))


def delay(play: Play, move: Delay) -> None:
    game, who = play.game, play.get(move.who)
    running_fight(game)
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
