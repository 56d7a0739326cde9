"""The odds of one roll, found by putting each face and each amount to the referee."""

from collections.abc import Hashable, Iterator
from operator import add
from typing import NamedTuple

from msgspec.structs import replace

from tracker.forecast.chances import Chances, Table, Totals, combined, gathered
from tracker.forecast.effort import Effort
from tracker.rules.core.notation import tree_of
from tracker.rules.core.rolls import HARMFUL, Roll, Stakes, Verdict
from tracker.rules.core.state import Game
from tracker.rules.core.terms import Damage, Edge
from tracker.rules.effects.conditions import listed_in
from tracker.rules.health.amounts import damage_tree
from tracker.rules.health.regeneration import regeneration_of, stops_regeneration
from tracker.rules.rolls.circumstances import Factor, edge_of, factors_of
from tracker.rules.rolls.judging import blow_of, verdict_of
from tracker.rules.rolls.numbers import bonus_of, needed

Harm = tuple[int, bool]  # The damage dealt, and whether it stops regeneration.
Judged = tuple[Verdict, int]  # With how far a save fell short, or 0 if no bonus could turn it.

HARMLESS: Chances[Harm] = {(0, False): 1.0}
STEPS_A_ROLL, STEPS_A_VERDICT, STEPS_A_BLOW = 150, 15, 40


class Odds(NamedTuple):
    harm: Table[Harm]  # Over all verdicts.
    mean: float
    verdicts: Table[Judged]
    harm_by_verdict: dict[Verdict, Table[Harm]]


NO_ODDS = Odds(Table(HARMLESS), 0.0, Table({("miss", 0): 1.0}), {"miss": Table(HARMLESS)})


def _both(first: Harm, second: Harm) -> Harm:
    return first[0] + second[0], first[1] or second[1]


def _faces(edge: Edge) -> Iterator[tuple[int, float]]:
    for face in range(1, 21):
        ways = {"": 20, "adv": 2 * face - 1, "dis": 41 - 2 * face}[edge]
        yield face, ways / 400


def save_after(hit: Roll) -> Roll | None:
    """The save against more damage that a hit forces."""
    then = hit.stakes.then
    if not (then and then.damage):
        return None
    stakes = Stakes(then.damage, half=not then.negates)
    return Roll(hit.id, "save", hit.victim, hit.who, vs=then.save.kind, dc=then.save.dc,
                stakes=stakes)  # fmt: skip


class Bookmaker:
    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self.totals = Totals(effort)
        self.asked = 0
        self._harms: dict[Hashable, Chances[Harm]] = {}
        self._judged: dict[Hashable, Chances[Judged]] = {}

    def odds_of(self, game: Game, roll: Roll) -> Odds:
        """Raises `Missing` for a number that the referee lacks."""
        self.asked += 1
        self.effort.spend(STEPS_A_ROLL)
        verdicts, harms = self._weighed(game, roll)
        harm = self._mixed(verdicts, harms)
        mean = sum(amount * chance for (amount, _), chance in harm.items())
        tables = {verdict: Table(each) for verdict, each in harms.items()}
        return Odds(Table(harm), mean, Table(verdicts), tables)

    def _weighed(
        self, game: Game, roll: Roll
    ) -> tuple[Chances[Judged], dict[Verdict, Chances[Harm]]]:
        factors = factors_of(game, roll)
        whats = [factor.what for factor in factors]
        roll = replace(roll, always_crits="crit" in whats, halvings=whats.count("half"))
        verdicts: Chances[Judged] = {("failed", 0): 1.0}
        if roll.ruled is None and "fails" not in whats:
            key = (roll.kind, needed(game, roll) - bonus_of(game, roll), *whats)
            if key not in self._judged:
                self._judged[key] = gathered(self._verdicts(game, roll, factors))
            verdicts = self._judged[key]
        possible = dict.fromkeys(verdict for verdict, _ in verdicts)
        if roll.kind == "save":
            possible["saved"] = None  # With Resolve, even where no face is enough.
        harms = {verdict: self._harm(game, replace(roll, verdict=verdict)) for verdict in possible}
        if save := save_after(roll):
            more = self._mixed(*self._weighed(game, save))
            for verdict in harms.keys() & HARMFUL:
                harms[verdict] = combined(harms[verdict], more, _both, self.effort)
        return verdicts, harms

    def _mixed(
        self, verdicts: Chances[Judged], harms: dict[Verdict, Chances[Harm]]
    ) -> Chances[Harm]:
        self.effort.spend(len(verdicts) * max(map(len, harms.values())) * 2)
        return gathered(
            (harm, chance * share)
            for (verdict, _), chance in verdicts.items()
            for harm, share in harms[verdict].items()
        )

    def _verdicts(
        self, game: Game, roll: Roll, factors: list[Factor]
    ) -> Iterator[tuple[Judged, float]]:
        bonuses, to_reach = {bonus_of(game, roll): 1.0}, needed(game, roll)
        for factor in factors:
            if factor.is_added:
                bonuses = combined(bonuses, self.totals.of(tree_of(factor.what)), add, self.effort)
        self.effort.spend(20 * len(bonuses) * STEPS_A_VERDICT)
        for face, chance in _faces(edge_of(factors)):
            for bonus, share in bonuses.items():
                made = replace(roll, natural=face, total=face + bonus)
                verdict = verdict_of(game, made)
                turns = verdict == "failed" != verdict_of(game, replace(made, total=to_reach))
                yield (verdict, to_reach - face - bonus if turns else 0), chance * share

    def _harm(self, game: Game, judged: Roll) -> Chances[Harm]:
        if not judged.hurts:
            return HARMLESS
        victim, settings = game.creatures[judged.victim], game.settings
        guards = [tuple(listed_in(victim, settings, each)) for each in ("immune", "resist", "weak")]
        about_victim = (*guards, regeneration_of(victim), victim.max_hp == 1)
        key = (judged.stakes.damage, judged.verdict, judged.halvings, about_victim)
        if key not in self._harms:
            harm = HARMLESS
            for kind, amounts in self._by_type(game, judged).items():
                self.effort.spend(len(amounts) * STEPS_A_BLOW)
                of_type = gathered(
                    (_harm_of(game, judged, replace(kind, amount=amount)), chance)
                    for amount, chance in amounts.items()
                )
                harm = combined(harm, of_type, _both, self.effort)
            self._harms[key] = harm
        return self._harms[key]

    def _by_type(self, game: Game, judged: Roll) -> dict[Damage, Chances[int]]:
        """Each type is resisted on its own, so the types can be weighed apart."""
        sums: dict[Damage, Chances[int]] = {}
        for part in judged.stakes.damage:
            totals = self.totals.of(
                damage_tree(part.amount, game.settings, judged.verdict == "crit")
            )
            amounts = gathered((max(0, total), chance) for total, chance in totals.items())
            kind = replace(part, amount=0)
            sums[kind] = combined(sums.get(kind, {0: 1.0}), amounts, add, self.effort)
        return sums


def _harm_of(game: Game, judged: Roll, rolled: Damage) -> Harm:
    victim = game.creatures[judged.victim]
    stakes = replace(judged.stakes, rolled=(rolled,), critical=(rolled,))
    blow = blow_of(replace(judged, stakes=stakes), victim, game.settings)
    return (blow.dealt.total, stops_regeneration(victim, blow.dealt)) if blow else (0, False)
