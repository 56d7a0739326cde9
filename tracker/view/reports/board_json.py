"""The board as JSON, for `tracker show --json`."""

from typing import Any

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature, SeenEffect, SeenPool
from tracker.audience.lanes import SeenLane
from tracker.audience.rolls import SeenRoll
from tracker.language.writing import terms_text
from tracker.rules.core.blocks import Block, xp_of
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.ratings import thac0_by
from tracker.rules.core.settings import SETTINGS
from tracker.rules.core.terms import Action, Damage
from tracker.rules.pools.points import RESOLVE

Json = dict[str, Any]


def board_json(name: str, board: Board) -> Json:
    active, following = board.find(board.turn), board.find(board.up_next)
    resolve = board.party_resolve
    return {
        "campaign": name,
        "day": board.day,
        "round": board.round,
        "turn": active and active.name,
        "next": following and following.name,
        "party_resolve": resolve and {"now": resolve[0], "max": resolve[1]},
        "settings": {
            name: getattr(board.settings, each.attribute) for name, each in SETTINGS.items()
        },
        "creatures": [_creature(creature) for creature in board.creatures],
        "struggles": [_struggle(lane) for lane in board.lanes],
        "rolls": [_line(roll) for roll in board.rolls],
        "owed": [_owed(roll) for roll in board.owed],
    }


def _creature(creature: SeenCreature) -> Json:
    fields = dict(creature.fields)
    return {
        "name": creature.name,
        "pc": creature.pc,
        "ally": creature.ally,
        "hidden": creature.hidden,
        "delaying": creature.delaying,
        "init": creature.init,
        "hp": creature.hp,
        "max_hp": creature.max_hp,
        "temp_hp": creature.temp_hp,
        "ac": creature.ac,
        "health": creature.health,
        **{name: fields.get(name) for name in ("level", "wil", "wis", "cha")},
        "mod": creature.mod,
        **_block(creature.block),
        **_while_they_apply(creature),
        "resolve_used": creature.resolve_used if creature.known else None,
        "pools": {pool.name: _pool(pool) for pool in creature.pools} if creature.known else None,
        "effects": [_effect(effect) for effect in creature.effects],
    }


def _pool(pool: SeenPool) -> Json:
    extra: Json = {"refill": pool.refill} if pool.refill else {}
    if pool.name == RESOLVE or pool.refill == "week":
        extra["returns"] = pool.returns
    return {"now": pool.now, "max": pool.size, **extra}


def _effect(effect: SeenEffect) -> Json:
    until = None if effect.until == "removed" else effect.until
    extra = {"until": until, "rounds": effect.rounds, "of": effect.anchor, "secret": effect.secret}
    return {"name": effect.name} | _given(
        **extra,
        level=effect.level,
        seconds=effect.seconds,
        conc=effect.conc,
        ongoing=_damage(effect.ongoing),
        save=effect.save and effect.save.kind,
        dc=effect.save and effect.save.dc,
    )


def _struggle(lane: SeenLane) -> Json:
    return {
        "lane": lane.lane,
        "who": lane.who.name,
        "vs": lane.vs and lane.vs.name,
        "stage": lane.stage,
        "base_dc": lane.base_dc,
        "dc": lane.dc,
        "penalty": lane.penalty,
        "total": lane.total,
        "under": lane.under,
        "for": lane.purpose or None,
        "story": lane.story or None,
        "stakes": lane.stakes or None,
        "face_needed": lane.outlook and lane.outlook.face,
        "chance_to_win": lane.outlook and lane.outlook.chance,
        "resolve_chances": lane.resolve_chances,
    }


def _given(**values: object) -> Json:
    return {key: value for key, value in values.items() if value}


def _while_they_apply(creature: SeenCreature) -> Json:
    tally = creature.death_saves
    return _given(
        death_saves=tally and {"successes": tally[0], "failures": tally[1]},
        surprised=creature.surprised,
        concentrating=creature.concentrating,
        legendary_spent=creature.legendary_spent,
    )


def _block(block: Block | None) -> Json:
    """All null where the viewer may not know it."""
    fields = [field for field in FIELDS.values() if not field.attribute]
    if block is None:
        return dict.fromkeys([*(field.name for field in fields), "usual", "actions"])
    values: Json = {field.name: block.stats.fields.get(field.name) for field in fields}
    for field in fields:
        if field.as_json:
            values[field.name] = field.as_json(block.text(field.name))
    if values["thac0"] is None and values["hd"]:
        values["thac0"] = thac0_by(values["hd"])
    actions = [_action(action) for action in block.stats.actions]
    return values | {"xp": xp_of(block), "usual": block.usual, "actions": actions}


def _action(action: Action) -> Json:
    attack, throw = action.attack, action.throw
    found: Json = {"name": action.name}
    if throw:
        found |= {"save": throw.save.kind} | _given(dc=throw.save.dc)
        if throw.damage:
            key = "save_damage" if attack else "damage"
            found |= {"half": not throw.negates, key: _damage(throw.damage)}
    if attack:
        found |= {} if attack.bonus is None else {"bonus": attack.bonus}
        found |= _given(damage=_damage(attack.damage), vs=attack.vs, ranged=attack.ranged)
        found |= _given(half=attack.miss_half, each=attack.each)
    terms = (attack and attack.effect) or (throw and throw.effect)
    return found | _given(
        recharge=action.recharge,
        uses=action.uses,
        pool=action.pool,
        legendary=action.legendary,
        effect=terms and terms_text(terms),
        partial=action.partial,
    )


def _damage(damage: tuple[Damage, ...]) -> list[Json]:
    return [
        {"dice": str(part.amount), "type": part.type or None} | _given(magic=part.magic)
        for part in damage
    ]


def _line(roll: SeenRoll) -> Json:
    other = roll.other and roll.other.name
    return {
        "who": roll.who.name,
        "kind": roll.kind,
        "target": other if roll.kind == "attack" else None,
        "by": None if roll.kind == "attack" else other,
        "action": roll.action or None,
        "total": roll.total,
        "damage": roll.dealt,
        "verdict": roll.verdict,
    }


def _owed(roll: SeenRoll) -> Json:
    return {"who": roll.who.name, "kind": roll.kind, "dc": roll.dc}
