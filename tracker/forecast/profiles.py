"""What creatures that roll alike share: their actions, and the odds of each against each target."""

from collections.abc import Hashable
from functools import cached_property

from msgspec.structs import replace

from tracker.forecast.odds import NO_ODDS, Bookmaker, Odds
from tracker.forecast.repertoire import (
    among,
    is_for_several,
    ongoing_roll,
    repertoire_of,
    roll_of,
    roll_to_end,
)
from tracker.rules.attacks.choosing import reach_kept_to
from tracker.rules.core.problems import Missing
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Creature, Effect, Game
from tracker.rules.core.terms import Action
from tracker.rules.core.values import name_key
from tracker.rules.effects.conditions import incapacity, influences
from tracker.rules.effects.ticks import ongoing_that_counts

STEPS_A_PROFILE = 60


class Swing(dict["Profile", Odds]):
    """One action of one profile. Its odds against a target are worked out at the first blow."""

    __slots__ = ("_action", "_user", "cost", "is_for_several", "is_plain", "pool")

    def __init__(self, user: "Profile", action: Action) -> None:
        self._user, self._action = user, action
        pool, self.cost = action.cost or ("", 0)
        self.pool = name_key(pool)
        self.is_for_several = is_for_several(action)
        self.is_plain = action.attack is not None and not self.is_for_several

    def __missing__(self, target: "Profile") -> Odds:
        odds = self[target] = self._user.odds_against(target.creature, self._action)
        return odds


class Profile:
    def __init__(self, game: Game, creature: Creature, bookmaker: Bookmaker) -> None:
        self._game, self._bookmaker = game, bookmaker
        self.creature = creature
        self.can_act = incapacity(creature, game.settings) is None
        repertoire = repertoire_of(game, creature)
        self.actions = repertoire.actions
        swings = {action: Swing(self, action) for action in self.actions}
        self.usual, self.limited, self.legendary = (
            [swings[action] for action in actions] for actions in repertoire
        )
        self.extra_attack = [swing for swing in self.usual if swing.is_plain][:1]
        bookmaker.effort.spend(STEPS_A_PROFILE + 10 * len(creature.effects) + 10 * len(swings))

    def odds_against(self, target: Creature, action: Action) -> Odds:
        user, game = self.creature, among(self._game, self.creature, target)
        for each in influences(user, game.settings):
            if each.rule.bars_source and each.source == target.id:
                return NO_ODDS
        return self._bookmaker.odds_of(game, roll_of(game, user, action, target))

    @cached_property
    def ongoing(self) -> list[tuple[bool, Odds]]:
        """With whether it falls at the turn's end."""
        counting = ongoing_that_counts(self.creature, self._game.settings)
        return [(each.at_end, self._own(ongoing_roll(self.creature, each))) for _, each in counting]

    @cached_property
    def saves(self) -> list[tuple[Effect, Odds]]:
        rolls = ((e, roll_to_end(self._game, self.creature, e)) for e in self.creature.effects)
        return [(effect, self._own(roll)) for effect, roll in rolls if roll]

    def _own(self, roll: Roll) -> Odds:
        """A save whose number is not known is never made. The forecast says so."""
        cause = [self._game.creatures[roll.other]] if roll.other in self._game.creatures else []
        game = among(self._game, *cause, self.creature)
        try:
            return self._bookmaker.odds_of(game, roll)
        except Missing:
            return self._bookmaker.odds_of(game, replace(roll, ruled=False))


class Profiles:
    def __init__(self, game: Game, bookmaker: Bookmaker) -> None:
        self._game, self._bookmaker = game, bookmaker
        self._known: dict[Hashable, Profile] = {}
        self._sources = {effect.source for each in game.lineup for effect in each.effects}

    def of(self, c: Creature) -> Profile:
        key = (
            c.block, c.effects, c.pc, c.in_party, c.level, c.ac, c.wil, c.wis, c.cha, c.max_hp == 1,
            reach_kept_to(self._game, c), c.id if c.id in self._sources else None,
        )  # fmt: skip
        if key not in self._known:
            standing = replace(c, wounds=0)  # Only those who stand are attacked.
            self._known[key] = Profile(self._game, standing, self._bookmaker)
        return self._known[key]
