"""The same fights, played move by move through the engine by the manual's policy."""

import random
from math import sqrt
from statistics import mean, pstdev

import pytest

from support.boards import Board
from tracker.forecast import weighing
from tracker.rules.attacks.choosing import hindrance, is_ready, special_actions, usual_attacks
from tracker.rules.attacks.moves import MakeAttack
from tracker.rules.house.moves import Spend
from tracker.rules.house.spending import objection
from tracker.rules.house.uses import USES
from tracker.rules.rolls.moves import AnswerRoll, ApplyLines
from tracker.rules.turns.moves import Next, Start


class Player:
    """It takes any limited action that is ready, so those in these fights are the stronger."""

    def __init__(self, board, rng=None):
        self.board, self.rng = board.copy(), rng  # With dice, the foes spread their attacks.
        self.pcs = [each.id for each in board.game.lineup if each.pc and each.is_up]
        self.has_dropped = False

    def standing(self, in_party):
        side = [c for c in self.board.game.lineup if c.in_party == in_party and c.is_up]
        return sorted(side, key=lambda creature: creature.hp)

    @property
    def is_over(self):
        return not (self.standing(True) and self.standing(False))

    def play(self, move):
        self.board.play(move)
        while rolls := [roll for roll in self.board.game.rolls if roll.kind != "death"]:
            answer = AnswerRoll((rolls[0].who,), roll=rolls[0].id)
            self.board.play(ApplyLines() if any(roll.is_line for roll in rolls) else answer)
        self.has_dropped |= not all(self.board.game.creatures[pc].is_up for pc in self.pcs)

    def use(self, user, action):
        targets = self.standing(not user.in_party)
        if self.rng and not user.in_party:
            self.rng.shuffle(targets)
        caught = max(2, (len(targets) + 1) // 2) if action.cost and not action.attack else 1
        if targets:
            self.play(MakeAttack((user.id,), tuple(c.id for c in targets[:caught]), action.name))

    def act(self, user):
        """Returns the attack that Resolve could repeat."""
        user, settings = self.board.game.creatures[user.id], self.board.game.settings
        ready = [each for each in special_actions(user.block) if is_ready(user, settings, each)]
        usual = usual_attacks(user.block) or user.block.stats.actions[:1]
        for action in ready[:1] or usual:
            self.use(user, action)
        return usual[0] if usual[0].attack and not ready else None

    def spends(self, user, use):
        game, cost = self.board.game, USES[use].cost
        if objection(game, game.creatures[user.id], USES[use], cost):
            return False
        self.play(Spend(user.id, use, cost))
        return True

    def take_turn(self, user):
        game = self.board.game
        if not hindrance(game, user):
            if (extra := self.act(user)) and self.spends(user, "attack"):
                self.use(user, extra)
            if self.spends(user, "action"):
                self.act(user)
        for other in self.standing(not user.in_party) if user.is_up else ():
            for action in other.block.stats.actions:
                if action.legendary and is_ready(other, game.settings, action):
                    self.use(other, action)

    def fight(self):
        """Whether the party wins, whether a PC drops, and the rounds."""
        if not self.board.game.fight:
            self.play(Start())
        first = self.board.game.round
        while not self.is_over:
            game = self.board.game
            self.take_turn(game.creatures[game.turn])
            if not self.is_over:
                self.play(Next())
        return not self.standing(False), self.has_dropped, self.board.game.round - first + 1


FIGHTS = {
    "trolls": (
        "set system 5e",
        "add Raln pc hp=30 ac=17 resolve=2 attack=+7 damage=1d8+6 attacks=2 mod=2",
        "add Ysolde pc hp=19 ac=13 will=2 attack=+7 damage=2d10/fire",
        "add 2 troll hp=27",
    ),
    "breath": (
        "set system 5e-2024",
        "set rules willpower",
        "add Raln pc hp=30 ac=17 saves=+1 attack=+6 damage=2d6+4 will=3",
        "add Nokyal pc hp=24 ac=14 saves=+5 attack=+6 damage=3d6+3",
        "add Mule ally hp=12 ac=10 saves=+0 attack=+2 damage=1d4",
        "add Drake hp=62 ac=15 attack=+5 damage=1d8+2 legendary=1",
        "action Drake Breath save dex 14 5d6 fire recharge 5",
        "action Drake Tail attack +5 1d6 legendary",
    ),
    "minions": (
        "set system 4e",
        "add Raln pc hp=32 ac=17 saves=fort15",
        "action Raln Cleave attack +6 1d10+4 miss half",
        "add 2 Kobold hp=1 ac=15 attack=+5 damage=4",
        "add Priest hp=20 ac=14",
        "action Priest Bolt attack +4 vs fort 1d6+2",
        "effect Priest weakened save",
    ),
    "sides": (
        "set system mutant-future",
        "add Raln pc hp=14 ac=4 wil=6 damage=1d10+1",
        "add Nokyal pc hp=9 ac=7 damage=2d6",
        "add 3 Pigman hp=9 hd=3 ac=6 damage=1d8",
    ),
}


@pytest.mark.parametrize("targeting", ["spread", "focus"])
@pytest.mark.parametrize("name", FIGHTS)
def test_small_fights_end_as_often_each_way(name, targeting, count=150):
    board, rng = Board(*FIGHTS[name]), random.Random(1) if targeting == "spread" else None
    played = [Player(board, rng).fight() for _ in range(count)]
    outcome = board.outcome(targeting=targeting)
    assert 0.15 < outcome.win < 0.85
    forecasts = (outcome.win, outcome.drop, outcome.rounds)
    for forecast, results in zip(forecasts, zip(*played, strict=True), strict=True):
        error = max(0.1, pstdev(map(int, results))) * sqrt(1 / count + 1 / weighing.FIGHTS)
        assert forecast == pytest.approx(mean(map(int, results)), abs=3.5 * error)


def fight_without_luck(rng):
    """Every save fails and every amount is fixed. No two creatures ever have the same HP."""
    names = ["Ann", "Bo", "Cy", "Xan", "Yul", "Zed"]
    board = Board(f"set system {rng.choice(['5e', '5e-2024'])}", "set dying negative")
    for row, (name, count) in enumerate(zip(names, rng.sample(range(20), 6), strict=True)):
        extra = rng.choice(["", "", "resist=fire10", "weak=cold", "will=2", "regen=10"])
        board.do(
            f"add {name} {'pc' if row < 3 else ''} hp={rng.randint(8, 25)}{row + 1} saves=+0"
            f" init={count} {extra}",
            f"action {name} Zap save con 99 {rng.randint(3, 5)}0 {rng.choice(['fire', 'cold'])}",
        )
    board.do("edit Yul regen=10/fire", f"action {rng.choice(names)} Nova save con 99 150 uses 2")
    board.do(rng.choice(["start", "start surprised Xan,Bo"]))
    for _ in range(rng.randint(0, 12)):
        who, other = rng.sample(names, 2)
        lasting = rng.choice(["1", "3", f"until start {other}", f"until end {other}"])
        lines = [
            "next",
            "next",
            f"damage {who} 30",
            f"temp {who} 30",
            f"effect {who} stunned {lasting}",
            f"effect {who} ward {lasting} resist=all10",
            f"effect {who} burning {lasting} ongoing 10 fire {rng.choice(['', 'end'])}",
        ]
        board.do(rng.choice(lines))
    return board


@pytest.mark.parametrize("seed", range(60))
def test_a_fight_without_luck_ends_the_same_from_any_moment(monkeypatch, seed):
    monkeypatch.setattr(weighing, "FIGHTS", 5)
    board = fight_without_luck(random.Random(seed))
    outcome = board.outcome()
    assert (outcome.win, outcome.drop, outcome.rounds) == Player(board).fight()


@pytest.mark.parametrize(
    ("lasting", "rounds"),
    [("until start Brute", 1), ("until end Brute", 2), ("until start Raln", 2), ("2", 3)],
)
def test_an_effect_ends_at_its_own_moment(lasting, rounds):
    board = Board("set system 5e", "add Raln pc hp=5 init=9", "add Brute hp=999 init=1")
    board.do("edit all saves=+0", "action all Doom save con 99 10", "start")
    board.do(f"effect Brute stunned {lasting}")
    assert board.outcome()[2:5] == Player(board).fight() == (0, 1, rounds)
