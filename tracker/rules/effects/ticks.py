"""What effects do as their bearer's turn starts and ends."""

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.notation import bounds, tree_of
from tracker.rules.core.play import Play
from tracker.rules.core.rolls import Stakes
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Effect
from tracker.rules.core.terms import Ongoing, Save
from tracker.rules.core.values import name_key
from tracker.rules.effects.events import SaveDue
from tracker.rules.health.amounts import dealt_to, roll_damage
from tracker.rules.health.damage import Blow, take
from tracker.rules.health.regeneration import is_in_the_fight
from tracker.rules.rolls.owing import opponent_of, owe, save_roll


def ongoing_at_start(play: Play, bearer_id: int) -> None:
    _deal_ongoing(play, bearer_id, at_end=False)


def ongoing_at_end(play: Play, bearer_id: int) -> None:
    _deal_ongoing(play, bearer_id, at_end=True)


def _deal_ongoing(play: Play, bearer_id: int, at_end: bool) -> None:
    for effect, ongoing in ongoing_that_counts(play.get(bearer_id), play.game.settings):
        if ongoing.at_end != at_end or not is_in_the_fight(play.get(bearer_id)):
            continue
        rolled = roll_damage(play, ongoing.damage)
        if ongoing.half:
            stakes = Stakes(ongoing.damage, rolled, half=True)
            _owe_against(play, bearer_id, effect, ongoing.half, stakes)
        else:
            dealt = dealt_to(play.get(bearer_id), play.game.settings, rolled)
            take(play, bearer_id, Blow(dealt, cause="" if effect.secret else effect.name))


def ongoing_that_counts(bearer: Creature, settings: Settings) -> list[tuple[Effect, Ongoing]]:
    found = [(effect, effect.ongoing) for effect in bearer.effects if effect.ongoing]
    if settings.traits.ongoing_stacks:
        return list({name_key(effect.name): (effect, each) for effect, each in found}.values())
    found.sort(key=lambda pair: sum(sum(bounds(tree_of(part.amount))) for part in pair[1].damage))
    return list({each.damage[0].type: (effect, each) for effect, each in found}.values())


def owe_saves(play: Play, bearer_id: int) -> None:
    bearer, bare_dc = play.get(bearer_id), play.game.settings.traits.bare_save_dc
    for effect in bearer.effects if bearer.able else ():
        save = effect.save or (Save() if effect.until == "save" else None)
        if save == Save() and bare_dc is None:
            play.tell(SaveDue(actor(bearer), effect.name, effect.secret))
        elif save:
            save = Save(dc=bare_dc) if save == Save() else save
            _owe_against(
                play, bearer_id, effect, save, Stakes(ends=effect.name, ends_conc=effect.conc)
            )


def _owe_against(play: Play, bearer_id: int, effect: Effect, save: Save, stakes: Stakes) -> None:
    opponent = opponent_of(play.game, bearer_id, effect.conc or effect.source)
    roll = save_roll(play, bearer_id, save, opponent, stakes)
    owe(play, replace(roll, action=effect.name, secret_cause=effect.secret))
