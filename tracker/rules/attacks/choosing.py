"""Who may attack, and with which of its actions."""

from tracker.rules.core.blocks import PLAIN_ACTION, Block
from tracker.rules.core.kinds import fitting
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Refusal, quoted
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.terms import Action
from tracker.rules.core.values import name_key
from tracker.rules.effects.conditions import incapacity
from tracker.rules.pools.points import change_own_pool, shift, shortfall
from tracker.rules.roster.names import stem_key

REACHES = ("melee", "ranged")
CHOICES = (*REACHES, "special", "legendary")
VAGUE = "has no such action, or cannot use it now."


def hindrance(game: Game, creature: Creature) -> Limit | None:
    if not creature.is_up:
        return Limit(f"is {creature.health}, and cannot attack.", creature, private=creature.hidden)
    if cause := incapacity(creature, game.settings):
        reason = "cannot attack now." if cause.secret else f"is {cause.name}, and cannot attack."
        return Limit(reason, creature)
    if creature.surprised:
        return Limit("is surprised, and cannot attack.", creature)
    if game.is_locked(creature.id):
        return Limit("is locked in a struggle, which takes the standard action.", creature)
    return None


def is_ready(creature: Creature, settings: Settings, action: Action) -> bool:
    return action.cost is None or shortfall(creature, settings, *action.cost) is None


def usual_attacks(block: Block, reach: str = "") -> list[Action]:
    usual = [action for name in block.usual if (action := block.action(name))]
    if not reach:
        return usual
    if reach == "ranged" and block.stats.usual_ranged:
        return [action for name in block.stats.usual_ranged if (action := block.action(name))]

    def fits(action: Action) -> bool:
        attack = action.attack
        return attack is not None and (
            goes_both_ways(action) or attack.ranged == (reach == "ranged")
        )

    others = [action for action in block.stats.actions if fits(action) and not action.cost]
    if reach == "ranged" and not all(map(fits, usual)):
        usual = []
    return list(filter(fits, usual)) or others[:1]


def goes_both_ways(action: Action) -> bool:
    """In melee or at range."""
    return action.name == PLAIN_ACTION or bool(action.attack and action.attack.thrown)


def special_actions(block: Block) -> list[Action]:
    return [action for action in block.stats.actions if action.cost and not action.legendary]


def reach_kept_to(game: Game, creature: Creature) -> str:
    return game.fight.keeps_to.get(stem_key(creature.name), "") if game.fight else ""


def spelled_out(block: Block, word: str) -> str:
    """`leg` is `legendary`, unless an action's name begins so."""
    key = name_key(word)
    is_a_name = any(f" {key}" in f" {name_key(each.name)}" for each in block.stats.actions)
    return word if is_a_name else next(iter(fitting(key, CHOICES)), word)


def chosen_actions(game: Game, creature: Creature, word: str) -> list[Action]:
    """Empty if its block has no such attack."""
    block, key = creature.block, name_key(word)
    if not key or key in REACHES:
        kept = reach_kept_to(game, creature)
        return usual_attacks(block, key or kept) or ([] if key else usual_attacks(block))
    if key in CHOICES:
        legendary = [action for action in block.stats.actions if action.legendary]
        found = legendary if key == "legendary" else special_actions(block)
        if not found:
            raise Refusal(f"has no {key} action.", creature, private=True, vague=VAGUE)
        return [next((each for each in found if is_ready(creature, game.settings, each)), found[0])]
    return [_by_name(creature, word, is_out_of_turn=game.turn not in (None, creature.id))]


def _by_name(creature: Creature, word: str, is_out_of_turn: bool) -> Action:
    actions = creature.block.stats.actions
    if exact := creature.block.action(word):
        return exact
    fits = [action for action in actions if name_key(action.name).startswith(name_key(word))]
    fits = fits or [action for action in actions if f" {name_key(word)}" in name_key(action.name)]
    timely = [action for action in fits if bool(action.legendary) == is_out_of_turn]
    if len(timely or fits) == 1:
        return (timely or fits)[0]
    names = ", ".join(action.name for action in fits or actions) or "none"
    reason = "has several actions that begin" if fits else "has no action called"
    raise Refusal(f"{reason} {quoted(word)}. It has: {names}.", creature, private=True, vague=VAGUE)


def pay_for(play: Play, user_id: int, action: Action) -> None:
    if action.cost is None:
        return
    user, (pool, points) = play.get(user_id), action.cost
    if problem := shortfall(user, play.game.settings, pool, points):
        problem.vague = VAGUE
        play.enforce(problem)
    shift(play, user_id, pool, -points)
    if not user.hidden:
        change_own_pool(play, user_id, pool, shown=True)
