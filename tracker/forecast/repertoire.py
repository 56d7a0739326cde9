"""Which of a creature's actions the forecast plays, and the roll that each one makes."""

from typing import NamedTuple

from msgspec.structs import replace

from tracker.rules.attacks.choosing import reach_kept_to, special_actions, usual_attacks
from tracker.rules.attacks.making import is_near
from tracker.rules.core.blocks import PLAIN_ACTION
from tracker.rules.core.dice import Dice
from tracker.rules.core.play import Play
from tracker.rules.core.rolls import Roll, Stakes
from tracker.rules.core.state import NO_LIBRARY, Creature, Effect, Game
from tracker.rules.core.terms import Action, Ongoing, Save
from tracker.rules.core.values import NOBODY
from tracker.rules.rolls.usual_types import with_types


class Repertoire(NamedTuple):
    usual: list[Action]
    limited: list[Action]
    legendary: list[Action]

    @property
    def actions(self) -> list[Action]:
        return list(dict.fromkeys(self.usual + self.limited + self.legendary))


def deals_damage(action: Action) -> bool:
    return any(part and part.damage for part in (action.attack, action.throw))


def is_for_several(action: Action) -> bool:
    """A block does not say whom a save catches. One that is not limited is taken to catch one."""
    return action.attack.each if action.attack else action.cost is not None


def repertoire_of(game: Game, creature: Creature) -> Repertoire:
    block = creature.block
    usual = usual_attacks(block, reach_kept_to(game, creature)) or usual_attacks(block)
    harmful = list(filter(deals_damage, block.stats.actions))
    at_will = [action for action in harmful if not action.cost]
    return Repertoire(
        [action for action in usual if action in at_will] or at_will[:1],
        list(filter(deals_damage, special_actions(block))),
        [action for action in harmful if action.legendary],
    )


def among(game: Game, *creatures: Creature) -> Game:
    return replace(game, creatures={creature.id: creature for creature in creatures})


def roll_of(game: Game, user: Creature, action: Action, target: Creature) -> Roll:
    play = Play(game, NO_LIBRARY, Dice(lambda sides: sides), NOBODY, False, False)
    attack, throw = action.attack, action.throw
    if attack:
        ranged = attack.ranged or (attack.thrown and reach_kept_to(game, user) == "ranged")
        damage = with_types(play, user.id, "attack", attack.damage, attack.damage)
        return Roll(
            NOBODY, "attack", user.id, target.id,
            action="" if action.name == PLAIN_ACTION else action.name,
            vs=attack.vs, bonus=attack.bonus, ranged=ranged, near=is_near(attack, ranged),
            stakes=Stakes(damage, half=attack.miss_half, then=throw),
        )  # fmt: skip
    assert throw
    damage = with_types(play, user.id, "save", throw.damage, throw.damage)
    return _save(target, throw.save, user.id, Stakes(damage, half=not throw.negates))


def ongoing_roll(bearer: Creature, ongoing: Ongoing) -> Roll:
    roll = _save(bearer, ongoing.half or Save(), None, Stakes(ongoing.damage, half=True))
    return roll if ongoing.half else replace(roll, ruled=False)


def roll_to_end(game: Game, bearer: Creature, effect: Effect) -> Roll | None:
    if not effect.save and effect.until != "save":
        return None
    save = effect.save or Save()
    if save == Save():
        save = Save(dc=game.settings.traits.bare_save_dc)
    return _save(bearer, save, effect.conc or effect.source, Stakes())


def _save(roller: Creature, save: Save, cause: int | None, stakes: Stakes) -> Roll:
    return Roll(NOBODY, "save", roller.id, cause, vs=save.kind, dc=save.dc, stakes=stakes)
