"""Making creatures save: the command `save`, and an action that is one."""

from collections.abc import Callable

from msgspec.structs import replace

from tracker.rules.attacks.moves import ForceSave
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.rolls import How, Roll, Stakes
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.terms import Save, SavingThrow, Terms
from tracker.rules.effects.conditions import is_immune_to
from tracker.rules.effects.putting import as_cast
from tracker.rules.health.amounts import roll_damage
from tracker.rules.rolls.circumstances import factors_of
from tracker.rules.rolls.numbers import bonus_of, needed
from tracker.rules.rolls.owing import check_room, opponent_of, save_roll
from tracker.rules.rolls.usual_types import with_types


def force_save(play: Play, move: ForceSave) -> None:
    game, throw = play.game, move.throw
    targets = [target.id for target in play.each(move.who) if not target.dead]
    if not targets:
        raise Refusal("is dead.", play.get(move.who[0]))
    user = play.get(move.by).id if move.by else game.turn
    throw = replace(
        throw,
        damage=with_types(play, user, "save", throw.damage),
        effect=throw.effect and as_cast(play, throw.effect, user),
    )

    def opponent(target: int) -> int | None:
        named = None if move.by == target else move.by
        return named if move.by else opponent_of(game, target, game.turn)

    rolls = save_rolls(play, targets, throw, opponent, move.how)
    play.set(rolls=(*play.game.rolls, *rolls))


def save_rolls(
    play: Play,
    targets: list[int],
    throw: SavingThrow,
    opponent: Callable[[int], int | None],
    how: How,
) -> list[Roll]:
    """One damage roll serves all."""
    check_room(play.game, len(targets))
    amounts, half = roll_damage(play, throw.damage), bool(throw.damage) and not throw.negates
    stakes = Stakes(throw.damage, amounts or None, half=half, effect=throw.effect)
    volley, rolls = play.new_id(), []
    for target in targets:
        its_stakes = past_immunity(play, target, stakes)
        roll = save_roll(play, target, throw.save, opponent(target), its_stakes)
        _check_numbers(play.game, roll)
        rolls.append(replace(roll, volley=volley, how=how, each=len(targets) > 1))
    return rolls


def _check_numbers(game: Game, roll: Roll) -> None:
    """To ask for a hidden creature's among others would tell of it, so it owes the roll."""
    roller = game.creatures[roll.who]
    if roller.hidden or any(factor.what == "fails" for factor in factors_of(game, roll)):
        return
    needed(game, roll)
    if game.settings.dice == "foes" and not roller.pc:
        bonus_of(game, roll)


def past_immunity(play: Play, target: int, stakes: Stakes) -> Stakes:
    name = stakes.effect.name if stakes.effect and play.may_overrule else ""
    if name and is_immune_to(play.get(target), play.game.settings, name) and play.overrule():
        return replace(stakes, ignores_immunity=True)
    return stakes


def from_the_block(play: Play, user: Creature, throw: SavingThrow) -> SavingThrow:
    effect = throw.effect and terms_from_the_block(play, user, throw.effect)
    return replace(throw, save=_as_secret_as(user, throw.save), effect=effect)


def terms_from_the_block(play: Play, user: Creature, terms: Terms) -> Terms:
    ongoing = terms.ongoing
    if ongoing and ongoing.half:
        ongoing = replace(ongoing, half=_as_secret_as(user, ongoing.half))
    save = terms.save and _as_secret_as(user, terms.save)
    return as_cast(play, replace(terms, save=save, ongoing=ongoing), user.id)


def _as_secret_as(user: Creature, save: Save) -> Save:
    return replace(save, secret=user.secretive and save.dc is not None)
