"""The command `attack`: from attackers, targets and an action to lines."""

from msgspec.structs import replace

from tracker.rules.attacks.choosing import (
    REACHES,
    VAGUE,
    chosen_actions,
    goes_both_ways,
    hindrance,
    is_ready,
    pay_for,
    reach_kept_to,
    spelled_out,
)
from tracker.rules.attacks.moves import MakeAttack
from tracker.rules.attacks.saves import (
    from_the_block,
    past_immunity,
    save_rolls,
    terms_from_the_block,
)
from tracker.rules.core.blocks import PLAIN_ACTION
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Missing, Mistake, Refusal
from tracker.rules.core.rolls import Roll, Stakes
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.terms import Action, Attack, Damage, SavingThrow
from tracker.rules.core.values import NOBODY, name_key
from tracker.rules.effects.conditions import influences
from tracker.rules.health.amounts import roll_damage
from tracker.rules.rolls.numbers import needed
from tracker.rules.rolls.owing import check_room
from tracker.rules.rolls.rolling import as_line, rolled
from tracker.rules.rolls.usual_types import with_types
from tracker.rules.roster.names import stem_key

NEAR_REACH = 5


def attack(play: Play, move: MakeAttack) -> None:
    move = replace(move, action=spelled_out(play.get(move.who[0]).block, move.action))
    is_called_out = move.total is not None or move.natural is not None or move.critical
    if is_called_out and len(move.who) > 1:
        raise Mistake("A roll that is typed belongs to one attacker.")
    swings = [
        (attacker.id, action)
        for attacker in _attackers(play, move)
        for action in _actions(play, attacker, move)[: 1 if is_called_out else None]
    ]
    check_room(play.game, len(swings))
    targets, volley, rolls = _targets(play, move), play.new_id(), list[Roll]()
    for turn, (attacker_id, action) in enumerate(swings):
        pay_for(play, attacker_id, action)
        others = [target for target in targets if target != attacker_id]
        if not others:
            raise Refusal("cannot attack itself.", play.get(attacker_id))
        if action.attack:
            each = move.each or action.attack.each
            if is_called_out and len(others) > 1 and not each:
                raise Mistake("One roll is one attack. Name one target, or add: each")
            standing = [target for target in others if play.get(target).is_up] or others
            aimed = others if each else [standing[turn % len(standing)]]
            check_room(play.game, len(rolls) + len(aimed))
            rolls += _attack_rolls(play, attacker_id, aimed, action, action.attack, move, volley)
        elif action.throw:
            aimed = others
            rolls += _save_rolls(play, attacker_id, aimed, action, action.throw, move)
        _aim(play, attacker_id, aimed)
    check_room(play.game, len(rolls))
    play.set(rolls=(*play.game.rolls, *rolls))


def _attackers(play: Play, move: MakeAttack) -> list[Creature]:
    def takes_part(creature: Creature) -> bool:
        """To ask for a hidden one's attack would tell of it."""
        return not hindrance(play.game, creature) and bool(
            creature.block.usual or not creature.hidden
        )

    attackers = play.each(move.who)
    if move.as_group:
        in_sight = [each for each in attackers if not each.hidden]
        attackers = list(filter(takes_part, attackers)) or (in_sight or attackers)[:1]
    for attacker in attackers:
        play.enforce(hindrance(play.game, attacker))
    return attackers


def _targets(play: Play, move: MakeAttack) -> list[int]:
    """Among several, a hidden one with no AC is left out: to ask for it would tell of it."""
    living = [target for target in play.each(move.targets) if not target.dead]
    if not living:
        play.enforce(Limit("is dead.", play.get(move.targets[0])))
    judged = [each for each in living if not each.hidden or each.ac is not None] or living
    return [target.id for target in judged] or list(move.targets)


def _actions(play: Play, attacker: Creature, move: MakeAttack) -> list[Action]:
    game, reach = play.game, name_key(move.action)
    actions = chosen_actions(game, attacker, move.action)
    if not actions and attacker.block.usual and move.total is None:
        raise Refusal(f"has no {reach} attack.", attacker, private=True, vague=VAGUE)
    if game.fight and reach in REACHES:
        play.set_fight(keeps_to=game.fight.keeps_to | {stem_key(attacker.name): reach})
    ready = [action for action in actions if is_ready(attacker, game.settings, action)]
    return (
        ready
        or actions
        or [Action(PLAIN_ACTION, Attack(ranged=_is_at_range(game, attacker, move)))]
    )


def _is_at_range(game: Game, attacker: Creature, move: MakeAttack) -> bool:
    typed = name_key(move.action)
    return (typed if typed in REACHES else reach_kept_to(game, attacker)) == "ranged"


def _aim(play: Play, attacker_id: int, targets: list[int]) -> None:
    attacker = play.get(attacker_id)
    for each in influences(attacker, play.game.settings):
        if each.rule.bars_source and each.source in targets:
            reason = "cannot" if each.secret else f"is {each.name}, and cannot"
            play.enforce(Limit(f"{reason} attack that creature.", attacker))
    if attacker.last_target != targets[-1] and not play.get(targets[-1]).hidden:
        play.change(attacker_id, last_target=targets[-1])


def _attack_rolls(
    play: Play,
    attacker_id: int,
    targets: list[int],
    action: Action,
    attack: Attack,
    move: MakeAttack,
    volley: int,
) -> list[Roll]:
    attacker = play.get(attacker_id)
    ranged = attack.ranged or (goes_both_ways(action) and _is_at_range(play.game, attacker, move))
    each = move.each or attack.each
    blank = Roll(
        NOBODY,
        "attack",
        attacker_id,
        volley=volley,
        action="" if action.name == PLAIN_ACTION else action.name,
        partial=action.partial,
        vs=attack.vs if move.vs is None else move.vs,
        bonus=attack.bonus,
        ranged=ranged,
        near=is_near(attack, ranged) if move.how.near is None else move.how.near,
        each=each,
        how=move.how,
        always_crits=move.critical,
        ruled=True if move.critical else None,
    )
    lines = [_swing(play, replace(blank, id=play.new_id(), other=each), move) for each in targets]
    stakes = _stakes(play, attacker, action, attack, move)
    if each and not stakes.is_called:
        stakes = replace(stakes, rolled=roll_damage(play, stakes.damage))
    return [replace(line, stakes=past_immunity(play, line.victim, stakes)) for line in lines]


def is_near(attack: Attack, ranged: bool) -> bool:
    return not ranged and attack.reach <= NEAR_REACH


def _swing(play: Play, roll: Roll, move: MakeAttack) -> Roll:
    if move.critical and move.total is None:
        return as_line(play, replace(roll, natural=move.natural))
    if not move.critical:
        needed(play.game, roll)
    return as_line(play, rolled(play, roll, move.total, move.natural))


def _stakes(
    play: Play, attacker: Creature, action: Action, attack: Attack, move: MakeAttack
) -> Stakes:
    damage = move.damage or attack.damage
    is_typed = move.total is not None or (move.critical and move.natural is None)
    table_rolls = attacker.pc or play.game.settings.dice == "table"
    lacks_damage = action.name == PLAIN_ACTION and not damage
    if lacks_damage and not (is_typed or table_rolls):
        raise Missing(attacker, "damage", "damage=", "1d6+2")
    is_called = lacks_damage or (is_typed and table_rolls and bool(damage) and not move.damage)
    if not is_called:
        damage = with_types(play, attacker.id, "attack", damage, attack.damage)
    then = action.throw and from_the_block(play, attacker, action.throw)
    return Stakes(
        damage,
        is_called=is_called,
        half=move.miss_half or attack.miss_half,
        effect=attack.effect and terms_from_the_block(play, attacker, attack.effect),
        then=then,
    )


def _save_rolls(
    play: Play,
    user_id: int,
    targets: list[int],
    action: Action,
    throw: SavingThrow,
    move: MakeAttack,
) -> list[Roll]:
    if move.natural or move.critical or (move.total is not None and move.damage):
        raise Refusal(
            f"makes no attack roll for {action.name}: the targets save.", play.get(user_id),
            private=True,
        )  # fmt: skip
    called = move.damage or (() if move.total is None else (Damage(move.total),))
    damage = with_types(play, user_id, "save", called or throw.damage, throw.damage)
    throw = replace(from_the_block(play, play.get(user_id), throw), damage=damage)
    rolls = save_rolls(play, targets, throw, lambda _: user_id, move.how)
    return [replace(roll, action=action.name, partial=action.partial) for roll in rolls]
