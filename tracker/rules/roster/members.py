"""Creatures joining the board and leaving it."""

from itertools import islice

from msgspec.structs import replace

from tracker.rules import phases
from tracker.rules.checks import struggles
from tracker.rules.core import limits
from tracker.rules.core.blocks import Block, xp_of
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play, remembering
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Creature, Template
from tracker.rules.effects import timing
from tracker.rules.pools.of_blocks import with_block
from tracker.rules.roster import names
from tracker.rules.roster.editing import keep_save_level, warn_of_no_will, with_field_values
from tracker.rules.roster.events import Joined, Left
from tracker.rules.roster.moves import Add, Remove
from tracker.rules.turns import flow, order
from tracker.rules.turns.events import FightEnded, XpEarned
from tracker.rules.turns.moves import End


def add(play: Play, move: Add) -> None:
    templates = [_counted(play, template) for template in move.templates]
    if len(play.game.order) + sum(template.count for template in templates) > limits.CREATURES:
        raise Refusal(f"The board holds at most {limits.CREATURES:,} creatures.")
    given = iter(move.names)
    added = []
    for template in templates:
        its_names = list(islice(given, template.count)) or names.names_for_copies(
            play.game, template
        )
        added += _copies(play, template, its_names)
    names.claim_names(play, added)
    for creature in added:
        warn_of_no_will(play, creature)
    order.place(play, [creature.id for creature in added])
    game = play.game
    if game.fight is None or game.fight.awaits_counts:
        return
    order.roll_counts(play, [creature for creature in added if creature.init is None])
    if game.turn is not None:
        above = set(play.game.order[: play.game.order.index(game.turn)])
        for creature in added:
            if creature.id in above:
                play.change(creature.id, acted=game.clock)


def _counted(play: Play, template: Template) -> Template:
    if not template.count_dice:
        return template
    count = play.dice.roll(template.count_dice, limits.CREATURES).total
    return replace(template, count=count, count_dice="")


def _copies(play: Play, template: Template, its_names: list[str]) -> list[Creature]:
    fields = dict(template.fields)
    if isinstance(count := fields.get("init"), str):
        fields["init"] = play.dice.roll(count).total
    copies = []
    for name in its_names:
        bare = with_block(Creature(play.new_id(), name, pools=template.pools), template.block)
        creature = with_field_values(play, bare, fields, is_new=True)
        if creature.max_hp is not None and template.current_hp is not None:
            creature = replace(creature, wounds=max(0, creature.max_hp - template.current_hp))
        keep_save_level(play, creature)
        copies.append(play.put(creature))
        play.tell(Joined(actor(creature)))
    if not copies[-1].hidden and names.split_number(copies[-1].name)[1]:
        names.use_up_number(play, copies[-1].name)
    return copies


def _fallen_foes(creatures: list[Creature]) -> list[Creature]:
    return [creature for creature in creatures if not (creature.in_party or creature.is_up)]


def remove(play: Play, move: Remove) -> None:
    leaving, active = play.each(move.who), play.game.turn
    if active in move.who:
        timing.expire(play, lambda effect: effect.anchor == active)
    play.events += [Left(actor(creature)) for creature in leaving]
    if fight := play.game.fight:
        fallen = _fallen_foes(leaving)
        play.set_fight(
            xp_removed=fight.xp_removed + sum(xp_of(foe.block) or 0 for foe in fallen),
            fallen_removed=fight.fallen_removed + sum(not foe.hidden for foe in fallen),
        )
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
    game, fight = play.game, flow.running_fight(play.game)
    play.tell(FightEnded(fight.round))
    leaving = [c for c in game.lineup if not c.in_party and not game.is_locked(c.id)]
    if xp := fight.xp_removed + sum(xp_of(foe.block) or 0 for foe in _fallen_foes(leaving)):
        play.tell(XpEarned(xp, sum(each.pc and not each.dead for each in game.lineup)))
    phases.run(phases.FIGHT_END, play)
    _take_off(play, leaving)
    names.free_numbers(play, set(game.copy_numbers))
    for creature_id in play.game.order:
        play.change(
            creature_id, init=None, began=0, acted=0, delayed=0, surprised=False, last_target=None
        )
    play.set(fight=None, order=tuple(sorted(play.game.order)))
    phases.advance_clock(play)


def set_block(play: Play, creature_id: int, block: Block) -> None:
    play.put(with_block(play.get(creature_id), block))
