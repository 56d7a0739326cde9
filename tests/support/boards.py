"""A game in memory, which is quick enough to play many fights through the engine."""

import random
from copy import copy

from tracker.audience.board import project
from tracker.audience.viewer import Viewer
from tracker.forecast.weighing import forecast
from tracker.language.parser import parse
from tracker.language.scope import Scope
from tracker.rules import engine
from tracker.rules.core.state import NO_LIBRARY, Game
from tracker.rules.core.values import name_key


class Board:
    def __init__(self, *lines, seed=0):
        self.world, self.next_id = engine.World(Game(), NO_LIBRARY), 1
        dice = random.Random(seed)
        self.die = lambda sides: dice.randint(1, sides)
        self.do(*lines)

    @property
    def game(self):
        return self.world.game

    def copy(self):
        return copy(self)

    def do(self, *lines):
        for line in lines:
            seen = project(self.game, Viewer.GM)
            scope = Scope(seen, lambda seen=seen: seen, lambda: self.world.library)
            self.play(parse(line, scope).request)
        return self

    def play(self, move):
        outcome = engine.apply(self.world, move, self.die, self.next_id, False)
        self.world, self.next_id = outcome.world, outcome.next_id

    def __getitem__(self, name):
        return next(each for each in self.game.lineup if each.name == name)

    def forecast(self, encounter="", **options):
        prepared = self.world.library.encounters.get(name_key(encounter))
        return forecast(self.game, self.next_id, prepared, **options)

    def outcome(self, encounter="", targeting="focus", pools=True):
        outcomes = self.forecast(encounter).outcomes
        return next(each for each in outcomes if (each.targeting, each.pools) == (targeting, pools))
