"""One fight, played over and over from the same start."""

from typing import Literal, NamedTuple

from tracker.forecast.blows import HP, Blows, worth_of
from tracker.forecast.chances import Table
from tracker.forecast.fighters import Fighter, Side
from tracker.forecast.initiative import Initiative
from tracker.forecast.odds import Bookmaker
from tracker.forecast.profiles import Profiles, Swing
from tracker.forecast.staging import Stage
from tracker.forecast.upkeep import Upkeep
from tracker.rules.core.notation import Amount, tree_of
from tracker.rules.house.uses import USES

Targeting = Literal["spread", "focus"]

MOST_ROUNDS = 100
STEPS_FOR_UPKEEP, STEPS_FOR_A_CHOICE = 4, 15
WILL_AN_ACTION = USES["action"].cost


class Outcome(NamedTuple):
    targeting: Targeting
    pools: bool
    win: float
    drop: float
    rounds: float
    unfinished: float  # The share that was cut off, which is not won.


class Battle:
    def __init__(self, stage: Stage, profiles: Profiles, bookmaker: Bookmaker) -> None:
        self._stage, self._bookmaker = stage, bookmaker
        self._party, self._foes = Side(), Side()
        self._fighters = []
        for creature in stage.cast:
            sides = (self._party, self._foes) if creature.in_party else (self._foes, self._party)
            self._fighters.append(Fighter(creature, stage, profiles.of(creature), *sides))
            sides[0].members.append(self._fighters[-1])
        self._blows = Blows(bookmaker.effort, self._dropped)
        self._upkeep = Upkeep(stage, self._fighters, profiles, self._blows)
        self._initiative = Initiative(stage, self._fighters, bookmaker.totals)
        self._to_roll = self._rolled_arrivals()
        self._with_upkeep = [fighter for fighter in self._fighters if fighter.has_upkeep]
        self._steps_a_round = sum(map(_steps_of, self._fighters))
        self._has_dropped = False

    def _table(self, amount: Amount) -> Table[int]:
        return Table(self._bookmaker.totals.of(tree_of(amount)))

    def _rolled_arrivals(self) -> list[tuple[list[Fighter], Table[int], Table[int] | None]]:
        by_id = {fighter.creature.id: fighter for fighter in self._fighters}
        return [
            (
                [by_id[each] for each in line.ids if each in by_id],
                self._table(line.number),
                self._table(line.hp) if isinstance(line.hp, str) else None,
            )
            for line in self._stage.arrivals
            if isinstance(line.number, str) or isinstance(line.hp, str)
        ]

    @property
    def party_pools(self) -> tuple[int, int]:
        """Resolve and Will."""
        members = self._party.members
        return sum(each.start.resolve for each in members), sum(each.start.will for each in members)

    def outcome(self, targeting: Targeting, pools: bool, fights: int, seed: int) -> Outcome:
        self._blows.dice.seed(seed)
        self._party.spreads = targeting == "spread"
        wins = drops = rounds = unfinished = 0
        for _ in range(fights):
            self._line_up(pools)
            self._fight()
            is_won = not self._foes.standing
            wins += is_won
            drops += self._has_dropped
            rounds += self._blows.round
            unfinished += not is_won and bool(self._party.standing)
        shares = (count / fights for count in (wins, drops, rounds, unfinished))
        return Outcome(targeting, pools, *shares)

    def _line_up(self, pools: bool) -> None:
        random, self._has_dropped = self._blows.dice.random, False
        for each in self._fighters:
            each.hp, each.temp_hp, each.resolve, each.will, each.resolved_in = each.start
        if not pools:
            for each in self._party.members:
                each.resolve = each.will = 0
        self._party.legends, self._foes.legends = [], []
        for fighter in self._with_upkeep:
            fighter.reset_upkeep()
            if fighter.profile.legendary:
                fighter.side.legends.append(fighter)
        for copies, number, hp in self._to_roll:
            present = number.at(random())
            for row, fighter in enumerate(copies):
                if row >= present:
                    fighter.hp, fighter.is_dead = 0, True
                elif hp:
                    fighter.hp = fighter.max_hp = max(1, hp.at(random()))
        for side in (self._party, self._foes):
            side.standing = sorted([each for each in side.members if each.hp > 0], key=HP)

    def _fight(self) -> None:
        blows, upkeep, initiative = self._blows, self._upkeep, self._initiative
        party, foes, spend = self._party.standing, self._foes.standing, self._bookmaker.effort.spend
        turns, order = initiative.first(blows.dice.random)
        for number in range(1, MOST_ROUNDS + 1):
            blows.round = number
            spend(self._steps_a_round)
            if upkeep.endings:
                upkeep.end_effects(upkeep.endings.get((number, None, False), ()))
            for fighter in turns:
                if fighter.has_upkeep:
                    self._full_turn(fighter)
                elif fighter.hp <= 0:
                    continue
                else:
                    blows.strike(fighter.profile.usual, fighter.others)
                    if fighter.resolve or fighter.will:
                        self._spend(fighter)
                if fighter.others.legends and fighter.hp > 0:
                    self._legendary_actions(fighter.others)
                if not (party and foes):
                    return
            turns = initiative.anew(blows.dice.random) if initiative.is_rolled_anew else order

    def _full_turn(self, fighter: Fighter) -> None:
        is_first = self._blows.round == 1
        if not (is_first and fighter.has_begun):
            self._upkeep.start_turn(fighter)
        if fighter.hp > 0 and fighter.profile.can_act and not (is_first and fighter.sits_out):
            self._spend(fighter, made_usual=self._act(fighter))
        if fighter.others.standing:
            self._upkeep.end_turn(fighter)

    def _act(self, fighter: Fighter) -> bool:
        """Returns whether it made its usual attacks."""
        usual, limited, others = fighter.profile.usual, fighter.profile.limited, fighter.others
        best = self._best_ready(fighter, limited) if limited else None
        if best is not None and worth_of([best], others) >= worth_of(usual, others):
            fighter.points[best.pool] -= best.cost
            self._blows.strike([best], others)
            return False
        self._blows.strike(usual, others)
        return True

    def _spend(self, fighter: Fighter, made_usual: bool = True) -> None:
        blows = self._blows
        may_attack = made_usual and fighter.profile.extra_attack
        if fighter.resolve and may_attack and fighter.resolved_in != blows.round:
            fighter.resolve, fighter.resolved_in = fighter.resolve - 1, blows.round
            blows.strike(fighter.profile.extra_attack, fighter.others)
        if fighter.will >= WILL_AN_ACTION:
            fighter.will -= WILL_AN_ACTION
            self._act(fighter)

    def _legendary_actions(self, side: Side) -> None:
        for legend in side.legends.copy():
            has_yet_to_wake = legend.creature.surprised and self._blows.round == 1
            is_able = legend.hp > 0 and legend.profile.can_act and not has_yet_to_wake
            best = self._best_ready(legend, legend.profile.legendary) if is_able else None
            if best is not None:
                legend.points[best.pool] -= best.cost
                self._blows.strike([best], legend.others)
            else:
                side.legends.remove(legend)

    def _dropped(self, fighter: Fighter) -> None:
        self._has_dropped |= fighter.is_pc
        if fighter in self._upkeep.held_by:
            self._upkeep.end_effects(self._upkeep.held_by[fighter])

    def _best_ready(self, fighter: Fighter, swings: list[Swing]) -> Swing | None:
        ready = [swing for swing in swings if fighter.points[swing.pool] >= swing.cost]
        self._bookmaker.effort.spend(len(swings) + STEPS_FOR_A_CHOICE * len(ready))
        if len(ready) < 2:
            return ready[0] if ready else None
        return max(ready, key=lambda swing: worth_of([swing], fighter.others) / swing.cost)


def _steps_of(fighter: Fighter) -> int:
    """Its share of a round. What is seldom done is counted as it is done."""
    upkeep = fighter.has_upkeep + len(fighter.creature.effects)
    return 1 + len(fighter.profile.usual) + STEPS_FOR_UPKEEP * upkeep
