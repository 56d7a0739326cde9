"""What conditions, effects and the GM's word do to one roll."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tracker.rules.core.notation import Amount
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Game
from tracker.rules.core.terms import Edge
from tracker.rules.core.values import NOBODY
from tracker.rules.effects.conditions import Influence, influences

COMBAT_ADVANTAGE = 2


class Factor(NamedTuple):
    what: Amount  # `adv`, `dis`, `crit`, `fails` or `half`; or else an amount to add.
    cause: str = ""
    secret: bool = False

    @property
    def is_added(self) -> bool:
        return self.what not in ("adv", "dis", "crit", "fails", "half")

    @property
    def text(self) -> str:
        if self.what == "fails":
            return self.cause
        is_unsigned = self.is_added and not str(self.what).startswith(("+", "-"))
        what = f"+{self.what}" if is_unsigned else str(self.what)
        return f"{what}: {self.cause}" if self.cause else what


def factors_of(game: Game, roll: Roll) -> list[Factor]:
    found = list(_of_attack(game, roll) if roll.kind == "attack" else _of_save(game, roll))
    found += [Factor(roll.how.edge), Factor(roll.how.mod)]
    ignored = ("flat", "adv", "dis") if roll.how.edge == "flat" else ()
    return [factor for factor in found if factor.what and factor.what not in ignored]


def edge_of(factors: Iterable[Factor]) -> Edge:
    """Any advantage and any disadvantage cancel."""
    whats = {factor.what for factor in factors}
    if ("adv" in whats) == ("dis" in whats):
        return ""
    return "adv" if "adv" in whats else "dis"


def _factors(influence: Influence, *whats: Amount) -> list[Factor]:
    return [Factor(what, influence.name, influence.secret) for what in whats]


def _of_attack(game: Game, roll: Roll) -> Iterator[Factor]:
    for each in influences(game.creatures[roll.who], game.settings):
        if not (each.rule.spares_source and each.source == roll.victim):
            yield from _factors(each, each.rule.modifiers.hit_edge, each.rule.modifiers.hit)
        if each.rule.weakens:
            yield from _factors(each, "half")
    openings = []
    for each in influences(game.creatures[roll.victim], game.settings):
        rule = each.rule
        edge = "dis" if rule.easier_only_near and not roll.near else rule.modifiers.against_edge
        yield from _factors(each, edge, rule.modifiers.against)
        if rule.crits_near and roll.near:
            yield from _factors(each, "crit")
        if rule.open_to == "all" or (rule.open_to == "melee" and not roll.ranged):
            openings += _factors(each, COMBAT_ADVANTAGE)
    yield from sorted(openings, key=lambda factor: factor.secret)[:1]


def _of_save(game: Game, roll: Roll) -> Iterator[Factor]:
    roller, cause = game.creatures[roll.who], game.creatures.get(roll.other or NOBODY)
    for each in influences(roller, game.settings):
        yield from _factors(each, each.rule.modifiers.saves_edge, each.rule.modifiers.saves)
        if roll.vs in each.rule.fails_saves:
            yield from _factors(each, "fails")
        if roll.vs in each.rule.hinders_saves:
            yield from _factors(each, "dis")
    if cause and cause.pc and roller.block.text("magic-resistance"):
        yield Factor("adv", "magic resistance", roller.secretive)
