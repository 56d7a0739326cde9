"""Creatures joining the board, changing, and leaving it."""

from itertools import islice

from msgspec.structs import replace

from tracker.rules.checks import struggles
from tracker.rules.core import limits
from tracker.rules.core.blocks import Block, with_fields
from tracker.rules.core.events import actor
from tracker.rules.core.fields import FIELDS, fields_of, split_fields, with_one_side
from tracker.rules.core.play import Play, remembering
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Creature, Template
from tracker.rules.core.values import Fields
from tracker.rules.effects import timing
from tracker.rules.health.events import Died
from tracker.rules.house.events import HasNoWill
from tracker.rules.pools import points
from tracker.rules.pools.points import WILL, find_pool, refitted
from tracker.rules.roster import names
from tracker.rules.roster.events import Appeared, Edited, Hid, Joined, Left, Renamed
from tracker.rules.roster.moves import Add, Edit, Remove
from tracker.rules.turns import flow, order
from tracker.rules.turns.events import FightEnded
from tracker.rules.turns.moves import End

_TOLD_APART = ("name", "hidden")


def add(play: Play, move: Add) -> None:
    if len(play.game.order) + sum(template.count for template in move.templates) > limits.CREATURES:
        raise Refusal(f"The board holds at most {limits.CREATURES:,} creatures.")
    given = iter(move.names)
    added = []
    for template in move.templates:
        its_names = list(islice(given, template.count)) or names.names_for_copies(
            play.game, template
        )
        added += _copies(play, template, its_names)
    names.claim_names(play, added)
    for creature in added:
        warn_of_no_will(play, creature)
    order.place(play, [creature.id for creature in added])
    game = play.game
    if game.fight is None:
        return
    order.roll_counts(play, [creature for creature in added if creature.init is None])
    if game.turn is not None:
        above = set(play.game.order[: play.game.order.index(game.turn)])
        for creature in added:
            if creature.id in above:
                play.change(creature.id, acted=game.clock)


def _copies(play: Play, template: Template, its_names: list[str]) -> list[Creature]:
    fields = dict(template.fields)
    if isinstance(count := fields.get("init"), str):
        fields["init"] = play.dice.roll(count).total
    copies = []
    for name in its_names:
        creature = _with_fields(
            play, Creature(play.new_id(), name, pools=template.pools, block=template.block), fields
        )
        if creature.max_hp is not None and template.current_hp is not None:
            creature = replace(creature, wounds=max(0, creature.max_hp - template.current_hp))
        copies.append(play.put(creature))
        play.tell(Joined(actor(creature)))
    if not copies[-1].hidden and names.split_number(copies[-1].name)[1]:
        names.use_up_number(play, copies[-1].name)
    return copies


def _with_fields(play: Play, creature: Creature, fields: Fields) -> Creature:
    own, of_block = split_fields(fields)
    changes: dict[str, object] = {"block": with_fields(creature.block, of_block)}
    for name, value in with_one_side(own).items():
        field = FIELDS[name]
        if field.takes_dice and isinstance(value, str):
            value = max(field.low, min(play.dice.roll(value).total, field.high))
        changes[field.attribute] = 1 if name == "level" and value is None else value
    return replace(creature, **changes)


def warn_of_no_will(play: Play, creature: Creature) -> None:
    pool = find_pool(creature, play.game.settings, WILL)
    if creature.pc and pool and pool.size == 0:
        play.tell(HasNoWill(actor(creature)))


def edit(play: Play, move: Edit) -> None:
    for old in play.each(move.who):
        new = play.put(_refitted(play, old, _with_fields(play, old, move.fields)))
        _tell_of_edit(play, old, new, move.fields)
        if new.name != old.name:
            names.claim_names(play, [new])
        if new.hidden != old.hidden:
            names.use_up_number(play, old.name if new.hidden else new.name)
        if new.dead:
            struggles.drop_checks_of(play, {new.id})
        tie_may_change = (new.mod, new.in_party) != (old.mod, old.in_party)
        if new.init != old.init or (tie_may_change and play.game.fight is None):
            order.place(play, [new.id])


def _refitted(play: Play, old: Creature, new: Creature) -> Creature:
    """A higher maximum adds to the HP of those still up. A lower one only caps it."""
    if old.hp is not None and new.max_hp is not None and new.hp is not None:
        hp = old.hp if old.hp <= 0 else min(max(old.hp, new.hp), new.max_hp)
        new = replace(new, wounds=new.max_hp - hp)
    new = replace(new, stable=new.stable and new.max_hp is not None)
    return refitted(new, play.game.settings)


def _tell_of_edit(play: Play, old: Creature, new: Creature, fields: Fields) -> None:
    who, settings = actor(new), play.game.settings
    if new.name != old.name:
        play.tell(Renamed(replace(who, hidden=old.hidden or new.hidden), old.name))
    if new.hidden != old.hidden:
        play.tell(Hid(who) if new.hidden else Appeared(who))
    changes = {n: fields_of(new).get(n) for n in fields if n not in _TOLD_APART}
    if new.dead and not old.dead:
        play.tell(Died(who))
        del changes["dead"]
    if changes:
        play.tell(Edited(who, changes))
    if points.will_size(old, settings) != 0:
        warn_of_no_will(play, new)


def remove(play: Play, move: Remove) -> None:
    leaving, active = play.each(move.who), play.game.turn
    if active in move.who:
        timing.expire(play, lambda effect: effect.anchor == active)
    play.events += [Left(actor(creature)) for creature in leaving]
    _take_off(play, leaving)
    names.free_numbers(play, {names.stem_key(c.name) for c in leaving if not c.hidden})
    if active in move.who:
        flow.pass_turn_on(play)


def _take_off(play: Play, leaving: list[Creature]) -> None:
    ids = {creature.id for creature in leaving}
    struggles.drop_checks_of(play, ids)
    timing.release_anchors(play, ids)
    game = play.game
    staying = {c.id: c for c in game.lineup if c.id not in ids}
    names_seen = game.names_seen
    for creature in leaving:
        if not creature.hidden:
            names_seen = remembering(names_seen, names.split_number(creature.name)[0])
    play.set(
        creatures=staying,
        order=tuple(staying),
        left_unseen=game.left_unseen + tuple(c.id for c in leaving if c.hidden),
        names_seen=names_seen,
    )


def end_fight(play: Play, _: End) -> None:
    game = play.game
    play.tell(FightEnded(flow.running_fight(game).round))
    struggling = {side for check in game.checks for side in (check.who, check.vs)}
    _take_off(play, [c for c in game.lineup if not c.in_party and c.id not in struggling])
    names.free_numbers(play, set(game.copy_numbers))
    timing.end_timed(play, play.game.lineup)
    for creature_id in play.game.order:
        play.change(creature_id, init=None, began=0, acted=0, delayed=0)
    play.set(fight=None, order=tuple(sorted(play.game.order)))
    flow.mark_fight_boundary(play)
    flow.advance_clock(play)


def set_block(play: Play, creature_id: int, block: Block) -> None:
    play.change(creature_id, block=block)
