"""What happens as simulated turns start and end: regeneration, recharge, and effects."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from tracker.forecast.blows import Blows
from tracker.forecast.fighters import Fighter
from tracker.forecast.profiles import Profile, Profiles
from tracker.forecast.staging import Stage
from tracker.rules.core.state import Effect

Borne = tuple[Fighter, Effect]
Moment = tuple[int, Fighter | None, bool]  # A round; whose turn, or its top; whether at the end.


class Upkeep:
    def __init__(
        self, stage: Stage, fighters: list[Fighter], profiles: Profiles, blows: Blows
    ) -> None:
        self._profiles, self._blows = profiles, blows
        self._without: dict[tuple[Profile, Effect], Profile] = {}
        self.endings: defaultdict[Moment, list[Borne]] = defaultdict(list)
        self.held_by: defaultdict[Fighter, list[Borne]] = defaultdict(list)
        by_id: dict[int | None, Fighter] = {fighter.creature.id: fighter for fighter in fighters}
        clock_before = stage.game.clock - stage.is_mid_round
        for bearer in fighters:
            for effect in bearer.creature.effects:
                if effect.conc in by_id:
                    self.held_by[by_id[effect.conc]].append((bearer, effect))
                if effect.expires is None:
                    continue
                last, anchor = max(1, effect.expires - clock_before), by_id.get(effect.anchor)
                self.endings[last + 1, None, False].append((bearer, effect))
                if anchor:
                    anchor.has_upkeep = True
                if anchor or effect.anchor is None:
                    self.endings[last, anchor, effect.until == "end"].append((bearer, effect))

    def end_effects(self, borne: Iterable[Borne]) -> None:
        for bearer, effect in borne:
            key = (bearer.profile, effect)
            if key not in self._without:
                creature = bearer.profile.creature
                left = tuple(each for each in creature.effects if each != effect)
                self._without[key] = self._profiles.of(replace(creature, effects=left))
            bearer.profile = self._without[key]

    def start_turn(self, fighter: Fighter) -> None:
        if fighter.regeneration and (fighter.hp > 0 or fighter.rises) and not fighter.is_dead:
            _regenerate(fighter)
            self._blows.rank(fighter.side)
        if self.endings or fighter.creature.effects:
            self._tick(fighter, at_end=False)
        for pool, size, chance in fighter.refills:
            may_refill = chance == 1 or fighter.profile.can_act
            if fighter.points[pool] < size and may_refill and self._blows.dice.random() < chance:
                fighter.points[pool] = size
        if fighter.profile.legendary and fighter not in fighter.side.legends:
            fighter.side.legends.append(fighter)

    def end_turn(self, fighter: Fighter) -> None:
        if self.endings or fighter.creature.effects:
            self._tick(fighter, at_end=True)
            for effect, odds in fighter.profile.saves:
                if odds.verdicts.at(self._blows.dice.random())[0] == "saved":
                    self.end_effects([(fighter, effect)])

    def _tick(self, fighter: Fighter, at_end: bool) -> None:
        for falls_at_end, odds in fighter.profile.ongoing:
            if falls_at_end == at_end and (fighter.hp > 0 or fighter.rises):
                self._blows.suffer(fighter, odds, self._blows.dice.random())
                self._blows.rank(fighter.side)
        self.end_effects(self.endings.get((self._blows.round, fighter, at_end), ()))


def _regenerate(fighter: Fighter) -> None:
    if fighter.is_burnt:
        fighter.is_burnt, fighter.is_dead = False, fighter.hp <= 0
        return
    was_down = fighter.hp <= 0
    fighter.hp = min(fighter.max_hp, max(0, fighter.hp) + fighter.regeneration)
    if was_down:
        fighter.side.standing.append(fighter)
