"""Changing the fields of creatures."""

from contextlib import nullcontext, suppress

from msgspec.structs import replace

from tracker.rules.core.blocks import with_fields
from tracker.rules.core.events import actor
from tracker.rules.core.fields import FIELDS, Field, fields_of, split_fields, with_one_side
from tracker.rules.core.kinds import read_saves
from tracker.rules.core.notation import Amount
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.ratings import hit_points_by
from tracker.rules.core.state import Creature
from tracker.rules.core.values import Fields
from tracker.rules.health.events import Died
from tracker.rules.house.events import HasNoWill
from tracker.rules.pools import points
from tracker.rules.pools.of_blocks import with_block
from tracker.rules.pools.points import RESOLVE, WILL, find_pool, resolve_size, will_size
from tracker.rules.roster import names
from tracker.rules.roster.events import Appeared, Edited, Hid, Renamed
from tracker.rules.roster.moves import Edit, Learn
from tracker.rules.turns import order

_TOLD_APART = ("name", "hidden")


def with_field_values(
    play: Play, creature: Creature, fields: Fields, is_new: bool = False
) -> Creature:
    own, of_block = split_fields(fields)
    creature = with_block(creature, with_fields(creature.block, of_block))
    hd = creature.block.text("hd")
    if hd and (is_new or "hd" in fields) and creature.max_hp is None:
        own.setdefault("hp", hit_points_by(hd))
    changes: dict[str, object] = {}
    for name, value in with_one_side(own).items():
        field = FIELDS[name]
        if field.takes_dice and isinstance(value, str):
            value = max(field.low, min(play.dice.roll(value).total, field.high))
        changes[field.attribute] = 1 if name == "level" and value is None else value
    return replace(creature, **changes)


def keep_save_level(play: Play, creature: Creature) -> None:
    """Mutant Future's table of saves is not shipped, so it is gathered as the GM gives it."""
    level, saves = creature.block.text("save-level"), creature.block.text("saves")
    if level and saves:
        levels = play.game.save_levels
        play.set(save_levels=levels | {level: read_saves(f"{levels.get(level, '')},{saves}")})


def warn_of_no_will(play: Play, creature: Creature) -> None:
    pool = find_pool(creature, play.game.settings, WILL)
    if creature.pc and pool and pool.size == 0:
        play.tell(HasNoWill(actor(creature)))


def edit(play: Play, move: Edit) -> None:
    for old in play.each(move.who):
        fields = dict(move.fields)
        # Among several, a refusal would tell of a hidden one.
        with suppress(Refusal) if old.hidden and move.who[1:] else nullcontext():
            for name, by in move.changes.items():
                fields[name] = _changed(play, old, FIELDS[name], by)
        new = play.put(_refitted(old, with_field_values(play, old, fields)))
        _tell_of_edit(play, old, new, fields)
        if fields.keys() & {"saves", "save-level"}:
            keep_save_level(play, new)
        if new.name != old.name:
            names.claim_names(play, [new])
        if new.hidden != old.hidden:
            names.use_up_number(play, old.name if new.hidden else new.name)
        tie_may_change = (new.init_mod, new.in_party) != (old.init_mod, old.in_party)
        if new.init != old.init or (tie_may_change and play.game.fight is None):
            order.place(play, [new.id])


def _changed(play: Play, creature: Creature, field: Field, by: Amount) -> int:
    sizes = {RESOLVE: resolve_size(creature), WILL: will_size(creature, play.game.settings)}
    old = sizes.get(field.name, fields_of(creature).get(field.name))
    if not isinstance(old, int):
        reason = f"has no {field.name}= to change. Give it with no sign."
        raise Refusal(reason, creature, private=True)
    new = old + play.dice.roll(by).total
    if not field.low <= new <= field.high:
        reason = f"would have {field.name}={new}, and it must be {field.low:,} to {field.high:,}."
        raise Refusal(reason, creature, private=True)
    return new - 1 if field.name == WILL and creature.elite and new else new


def learn(play: Play, move: Learn) -> None:
    """A number that a roll lacked. Copies that lack it get it too, and saves are added to."""
    who = play.get(move.who)
    for creature in play.game.lineup:
        if names.kind_of_creature(creature) != names.kind_of_creature(who):
            continue
        has = fields_of(creature)
        fields = {
            name: on for name, on in move.fields.items() if creature is who or name not in has
        }
        if saves := move.fields.get("saves"):
            both = (
                (has.get("saves", ""), saves) if creature is who else (saves, has.get("saves", ""))
            )
            fields["saves"] = read_saves(",".join(map(str, both)))
        if fields:
            edit(play, Edit((creature.id,), fields))


def _refitted(old: Creature, new: Creature) -> Creature:
    """A higher maximum adds to the HP of those still up. A lower one only caps it."""
    if old.hp is not None and new.max_hp is not None and new.hp is not None:
        hp = old.hp if old.hp <= 0 else min(max(old.hp, new.hp), new.max_hp)
        new = replace(new, wounds=new.max_hp - hp)
    if old.dead and not new.dead:
        new = replace(new, death_successes=0, death_failures=0)
    return replace(new, stable=new.stable and new.max_hp is not None)


def _tell_of_edit(play: Play, old: Creature, new: Creature, fields: Fields) -> None:
    who, settings = actor(new), play.game.settings
    if new.name != old.name:
        play.tell(Renamed(replace(who, hidden=old.hidden or new.hidden), old.name))
    if new.hidden != old.hidden:
        play.tell(Hid(who) if new.hidden else Appeared(who))
    changes = {name: fields_of(new).get(name) for name in fields if name not in _TOLD_APART}
    if new.dead and not old.dead:
        play.tell(Died(who))
        del changes["dead"]
    if changes:
        play.tell(Edited(who, changes))
    if points.will_size(old, settings) != 0:
        warn_of_no_will(play, new)
