"""The library, prepared encounters, and what an import does to them and to the party."""

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.blocks import (
    NO_BLOCK,
    PLAIN_ACTION,
    PLAIN_FIELDS,
    Block,
    block_of,
    with_fields,
)
from tracker.rules.core.fields import fields_of, overlaid, split_fields, with_changes
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.state import Creature, Encounter, Game, OwnPool, Template
from tracker.rules.core.values import name_key
from tracker.rules.library.events import Defined, Forgot, Imported, Prepared
from tracker.rules.library.moves import Define, Forget, Import, Prepare
from tracker.rules.pools.moves import SetPool
from tracker.rules.pools.points import set_pool
from tracker.rules.roster import editing, members
from tracker.rules.roster.moves import Add, Edit


def updated(old: Template | None, new: Template) -> Template:
    """What the new one does not give stays as it was. Its actions replace the old as a whole."""
    block = _updated_block(old.block, new.block) if old else new.block
    fields = overlaid(old.fields if old else {}, new.fields)
    return Template(new.name, fields, pools=new.pools or (old.pools if old else ()), block=block)


def _updated_block(old: Block, new: Block) -> Block:
    if old is NO_BLOCK:
        return new
    was, now = old.stats, new.stats
    is_plain = "attack" in now.fields or "damage" in now.fields
    changes = {name: on for name, on in now.fields.items() if on != was.fields.get(name)}
    merged = with_fields(old, changes).stats
    kind = now.type or was.type
    if all(is_plain and action.name == PLAIN_ACTION for action in now.actions):
        return block_of(replace(merged, traits=now.traits or was.traits, type=kind))
    if not is_plain:
        kept = {name: on for name, on in was.fields.items() if name not in PLAIN_FIELDS}
        return block_of(replace(now, fields=kept | now.fields, type=kind))
    # The plain attack may have its bonus from the new one, and its damage from the old.
    whole = with_fields(Block(now), merged.fields).stats
    usual = now.usual or whole.usual
    return block_of(replace(whole, usual=usual, usual_ranged=now.usual_ranged, type=kind))


def _store(play: Play, templates: tuple[Template, ...], encounters: tuple[Encounter, ...]) -> None:
    library = play.library
    monsters = dict(library.monsters) if templates else library.monsters
    for template in templates:
        key = name_key(template.name)
        monsters[key] = updated(monsters.get(key), template)
    prepared = library.encounters | {name_key(each.name): each for each in encounters}
    play.library = replace(library, monsters=monsters, encounters=prepared)


def define(play: Play, move: Define) -> None:
    name, library = move.template.name, play.library
    base = library.monsters.get(name_key(name)) or move.original or Template(name)
    if move.source is not None:
        base = _template_from(play.get(move.source))
    entry = replace(with_changes(base, move.template.fields), name=name)
    play.library = replace(library, monsters=library.monsters | {name_key(name): entry})
    play.tell(Defined(name))


def _template_from(creature: Creature) -> Template:
    own = split_fields(fields_of(creature))[0]
    lasting = {
        name: on for name, on in own.items() if name not in ("name", "init", "hidden", "dead")
    }
    pools = tuple(OwnPool(each.name, each.size, each.refill) for each in creature.pools)
    return Template(creature.name, lasting, pools=pools, block=creature.block)


def prepare(play: Play, move: Prepare) -> None:
    old = play.library.encounters.get(name_key(move.encounter), Encounter(move.encounter))
    templates = (*old.templates, move.template)
    if sum(template.count for template in templates) > limits.CREATURES:
        raise Refusal(f"An encounter holds at most {limits.CREATURES:,} creatures.")
    _store(play, (), (Encounter(old.name, templates),))
    play.tell(Prepared(old.name, move.template.name, move.template.how_many))


def forget(play: Play, move: Forget) -> None:
    table = "encounters" if move.encounter else "monsters"
    entries = dict(getattr(play.library, table))
    if entries.pop(name_key(move.name), None) is None:
        raise Refusal("There is no such entry to forget.")
    play.library = replace(play.library, **{table: entries})
    play.tell(Forgot(move.name))


def party_by_name(game: Game) -> dict[str, Creature]:
    return {name_key(creature.name): creature for creature in game.lineup if creature.in_party}


def bring_in(play: Play, move: Import) -> None:
    known = party_by_name(play.game)
    newcomers = []
    for template in move.party:
        if member := known.get(name_key(template.name)):
            _update_member(play, member, template)
        else:
            newcomers.append(template)
    if newcomers:
        members.add(play, Add(tuple(newcomers), tuple(template.name for template in newcomers)))
    if move.monsters or move.encounters:
        _store(play, move.monsters, move.encounters)
        play.tell(Imported(len(move.monsters), len(move.encounters)))


def _update_member(play: Play, member: Creature, template: Template) -> None:
    """The template knows the maxima. The tracker knows better what is spent and lost."""
    old = fields_of(member)
    changes = {name: value for name, value in template.fields.items() if value != old.get(name)}
    editing.edit(play, Edit((member.id,), changes))
    if template.block is not NO_BLOCK:
        members.set_block(play, member.id, _updated_block(member.block, template.block))
    max_hp = play.get(member.id).max_hp
    if member.wounds and member.hp is not None and max_hp is not None:
        play.change(member.id, wounds=max(0, max_hp - member.hp))
    for own in template.pools:
        set_pool(play, SetPool((member.id,), own.name, own.size, own.refill))
