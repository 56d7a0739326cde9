"""The fight to weigh: the board as it stands, or the party and a prepared encounter."""

from functools import partial
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from tracker.forecast.repertoire import repertoire_of
from tracker.rules import phases
from tracker.rules.core.dice import Dice
from tracker.rules.core.notation import Amount, bounds, tree_of
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.ratings import hit_points_by
from tracker.rules.core.state import NO_LIBRARY, Creature, Encounter, Game, Template
from tracker.rules.health.regeneration import is_in_the_fight
from tracker.rules.rolls import applying, settling
from tracker.rules.roster import members
from tracker.rules.roster.moves import Add, Remove
from tracker.rules.turns.moves import End


class Arrivals(NamedTuple):
    """The copies of one line of an encounter, and what is rolled for them in each fight."""

    ids: range  # As many as there could be.
    number: Amount
    hp: Amount | None
    init: str | None


class Stage(NamedTuple):
    game: Game
    cast: list[Creature]  # Those who take part, in the board's order.
    arrivals: list[Arrivals]
    has_acted: bool  # Whether the creature whose turn it is has made its attacks.

    @property
    def party(self) -> list[Creature]:
        return [creature for creature in self.cast if creature.in_party]

    @property
    def foes(self) -> list[Creature]:
        return [creature for creature in self.cast if not creature.in_party]

    @property
    def is_mid_round(self) -> bool:
        return self.game.fight is not None and not self.game.fight.awaits_counts


def _scratch(game: Game, next_id: int) -> Play:
    return Play(game, NO_LIBRARY, Dice(partial(Random(0).randint, 1)), next_id, False, False)


def stage_of(game: Game, encounter: Encounter | None, next_id: int) -> Stage:
    has_acted = any(roll.is_line and roll.volley and roll.cause == game.turn for roll in game.rolls)
    play = _scratch(game, next_id)
    applying.apply_lines(play)
    settling.tidy(play)
    arrivals = []
    if encounter:
        if game.fight:
            members.end_fight(play, End())
        members.remove(play, Remove(tuple(c.id for c in play.game.lineup if not c.in_party)))
        arrivals = [_bring_on(play, template) for template in encounter.templates]
    if play.game.fight is None:
        phases.run(phases.FIGHT_START, play)
    cast = [creature for creature in play.game.lineup if _takes_part(play.game, creature)]
    stage = Stage(play.game, cast, arrivals, has_acted and not encounter)
    if not any(creature.is_up for creature in stage.foes):
        raise Refusal("No foe stands. Add one, or name a prepared encounter.")
    return stage


def _takes_part(game: Game, creature: Creature) -> bool:
    """A pack mule does not, nor a row that only marks a count."""
    if creature.pc:
        return creature.is_up or (is_in_the_fight(creature) and bool(creature.block.text("regen")))
    if not is_in_the_fight(creature):
        return False
    if creature.block.stats.actions:
        return not creature.ally or bool(repertoire_of(game, creature).actions)
    has_a_body = creature.max_hp is not None or creature.ac is not None
    return not creature.ally and (has_a_body or bool(creature.block.stats.fields))


def _bring_on(play: Play, template: Template) -> Arrivals:
    """The referee makes one, away from the board's limit, and the rest are its copies."""
    wings = _scratch(replace(play.game, creatures={}, order=(), rolls=(), checks=()), play.next_id)
    members.add(wings, Add((replace(template, count=1, count_dice=""),)))
    (model,) = wings.game.lineup
    hp, init, hd = template.fields.get("hp"), template.fields.get("init"), model.block.text("hd")
    rolled_hp = hp if isinstance(hp, str) else hit_points_by(hd) if hd and hp is None else None
    if isinstance(rolled_hp, str):  # One that happens to roll a 1 is no minion.
        model = replace(model, max_hp=max(1, bounds(tree_of(rolled_hp))[1]), wounds=0)
    ids = range(play.next_id, play.next_id + template.count)
    play.next_id = ids.stop
    play.set(
        creatures=play.game.creatures | {each: replace(model, id=each) for each in ids},
        order=(*play.game.order, *ids),
        save_levels=wings.game.save_levels,
    )
    number = template.count_dice or template.count
    return Arrivals(ids, number, rolled_hp, init if isinstance(init, str) else None)
