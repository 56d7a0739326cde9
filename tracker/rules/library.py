"""The library, prepared encounters, and what an import does to them and to the party."""

from msgspec.structs import replace

from tracker.rules import events, limits, roster
from tracker.rules.fields import fields_of, overlaid
from tracker.rules.moves import Add, Define, Edit, Forget, Import, Prepare, SetPool
from tracker.rules.play import Play
from tracker.rules.pools import set_pool
from tracker.rules.problems import Refusal
from tracker.rules.state import Creature, Encounter, Game, Sheet, name_key


def updated(old: Sheet | None, new: Sheet) -> Sheet:
    fields = overlaid(old.fields if old else {}, new.fields)
    return Sheet(new.name, fields, pools=new.pools or (old.pools if old else ()))


def _shelve(play: Play, sheets: tuple[Sheet, ...], encounters: tuple[Encounter, ...]) -> None:
    library = play.library
    monsters = dict(library.monsters) if sheets else library.monsters
    for sheet in sheets:
        key = name_key(sheet.name)
        monsters[key] = updated(monsters.get(key), sheet)
    prepared = library.encounters | {name_key(each.name): each for each in encounters}
    play.library = replace(library, monsters=monsters, encounters=prepared)


def define(play: Play, move: Define) -> None:
    _shelve(play, (move.sheet,), ())
    play.tell(events.Defined(move.sheet.name))


def prepare(play: Play, move: Prepare) -> None:
    old = play.library.encounters.get(name_key(move.encounter), Encounter(move.encounter))
    sheets = (*old.sheets, move.sheet)
    if sum(sheet.count for sheet in sheets) > limits.CREATURES:
        raise Refusal(f"An encounter holds at most {limits.CREATURES:,} creatures.")
    _shelve(play, (), (Encounter(old.name, sheets),))
    play.tell(events.Prepared(old.name, move.sheet.name, move.sheet.count))


def forget(play: Play, move: Forget) -> None:
    table = "encounters" if move.encounter else "monsters"
    entries = dict(getattr(play.library, table))
    if entries.pop(name_key(move.name), None) is None:
        raise Refusal("There is no such entry to forget.")
    play.library = replace(play.library, **{table: entries})
    play.tell(events.Forgot(move.name))


def party_by_name(game: Game) -> dict[str, Creature]:
    return {name_key(creature.name): creature for creature in game.lineup if creature.in_party}


def bring_in(play: Play, move: Import) -> None:
    known = party_by_name(play.game)
    newcomers = []
    for sheet in move.party:
        if member := known.get(name_key(sheet.name)):
            _update_member(play, member, sheet)
        else:
            newcomers.append(sheet)
    if newcomers:
        roster.add(play, Add(tuple(newcomers), tuple(sheet.name for sheet in newcomers)))
    if move.monsters or move.encounters:
        _shelve(play, move.monsters, move.encounters)
        play.tell(events.Shelved(len(move.monsters), len(move.encounters)))


def _update_member(play: Play, member: Creature, sheet: Sheet) -> None:
    """The sheet knows the maxima. The tracker knows better what is spent and lost."""
    old = fields_of(member)
    changes = {name: value for name, value in sheet.fields.items() if value != old[name]}
    roster.edit(play, Edit((member.id,), changes))
    max_hp = play.get(member.id).max_hp
    if member.wounds and member.hp is not None and max_hp is not None:
        play.change(member.id, wounds=max(0, max_hp - member.hp))
    for own in sheet.pools:
        set_pool(play, SetPool((member.id,), own.name, own.size, own.refill))
