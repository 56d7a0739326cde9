"""A creature in a simulated fight: the few numbers that change, and how they start."""

from typing import NamedTuple

from tracker.forecast.profiles import Profile
from tracker.forecast.staging import Stage
from tracker.rules.core.state import Creature
from tracker.rules.core.values import name_key
from tracker.rules.health.regeneration import regeneration_of
from tracker.rules.pools.points import RECHARGE, RESOLVE, WILL, pools_of


class Side:
    __slots__ = ("legends", "members", "spreads", "standing")

    def __init__(self) -> None:
        self.members: list[Fighter] = []
        self.standing: list[Fighter] = []  # The weakest first.
        self.legends: list[Fighter] = []  # Those with legendary actions left.
        self.spreads = False  # Whether attacks on it are spread.


def _chance_to_refill(refill: str) -> float:
    """As a turn starts."""
    kind, _, least = refill.partition(" ")
    return (7 - int(least)) / 6 if kind == RECHARGE else float(kind in ("turn", "round"))


class Start(NamedTuple):
    hp: int
    temp_hp: int
    resolve: int
    will: int
    resolved_in: int  # The last round in which it spent Resolve.


class Fighter:
    __slots__ = (
        "creature", "first_points", "first_profile", "has_begun", "has_upkeep", "hp", "is_burnt",
        "is_dead", "is_pc", "key", "max_hp", "others", "points", "profile", "refills",
        "regeneration", "resolve", "resolved_in", "rises", "side", "sits_out", "start", "temp_hp",
        "will",
    )  # fmt: skip

    def __init__(
        self, creature: Creature, stage: Stage, profile: Profile, side: Side, others: Side
    ) -> None:
        game = stage.game
        self.creature, self.side, self.others = creature, side, others
        self.profile = self.first_profile = profile
        self.is_pc, self.max_hp = creature.pc, creature.max_hp or 0
        self.key = 0.0  # Its place in the order: the highest goes first.

        points = {name_key(pool.name): pool.now for pool in pools_of(creature, game.settings)}
        self.start = Start(
            creature.hp or 0,
            creature.temp_hp,
            points.get(RESOLVE, 0),
            points.get(WILL, 0),
            int(stage.is_mid_round and creature.allowance.resolve > 0),
        )
        self.hp, self.temp_hp, self.resolve, self.will, self.resolved_in = self.start

        used = {swing.pool for swing in profile.limited + profile.legendary}
        self.points = self.first_points = {pool: points.get(pool, 0) for pool in used}
        self.refills = [
            (name_key(own.name), own.size, chance)
            for own in creature.pools
            if name_key(own.name) in used and (chance := _chance_to_refill(own.refill))
        ]

        self.regeneration, stoppers = regeneration_of(creature)
        self.rises = bool(stoppers) and not (creature.pc and game.settings.dying == "zero")
        self.is_burnt = self.is_dead = False

        # In the first round.
        self.has_begun = stage.is_mid_round and creature.began == game.clock
        self.sits_out = creature.surprised or (stage.has_acted and creature.id == game.turn)

        # Most have nothing to do on a turn but attack, and are spared the rest.
        self.has_upkeep = bool(self.regeneration or used or creature.effects or self.sits_out)

    def reset_upkeep(self) -> None:
        self.profile, self.points = self.first_profile, self.first_points.copy()
        self.is_burnt, self.is_dead = self.creature.regen_stopped, False
