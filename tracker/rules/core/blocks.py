"""Stat blocks: what a kind of creature can do, shared by its copies and stored once."""

from itertools import islice

import msgspec
from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.kinds import read_damage_field
from tracker.rules.core.problems import Refusal
from tracker.rules.core.ratings import XP_BY_CR
from tracker.rules.core.terms import Action, Attack
from tracker.rules.core.values import Fields, Value, is_blank, name_key

PLAIN_ACTION = "Attack"
PLAIN_FIELDS = ("attack", "damage", "attacks")


class Stats(Value, frozen=True):
    fields: Fields = {}  # Those of FIELDS that are not attributes of a creature.
    actions: tuple[Action, ...] = ()
    usual: tuple[str, ...] = ()  # Names of attacks, with repeats. With none, the first attack once.
    usual_ranged: tuple[str, ...] = ()  # In their place when it keeps to ranged attacks.
    traits: tuple[str, ...] = ()  # Names of traits and actions that the tracker cannot run.
    type: str = ""  # Such as "Small humanoid".


class Block:
    """Not a Struct, so that whoever encodes one can write its id in place of its content."""

    __slots__ = ("_id", "stats")

    def __init__(self, stats: Stats, known_id: str | None = None) -> None:
        self.stats = stats
        self._id = known_id

    @property
    def id(self) -> str:
        if self._id is None:
            from hashlib import sha256  # Slow to load, and only a new block needs it.

            self._id = sha256(msgspec.json.encode(self.stats, order="sorted")).hexdigest()[:20]
        return self._id

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Block) and self.id == other.id)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Block({self.stats!r})"

    def number(self, field: str) -> int | None:
        value = self.stats.fields.get(field)
        return value if isinstance(value, int) else None

    def text(self, field: str) -> str:
        return str(self.stats.fields.get(field, ""))

    def action(self, name: str) -> Action | None:
        key = name_key(name)
        return next((each for each in self.stats.actions if name_key(each.name) == key), None)

    @property
    def usual(self) -> tuple[str, ...]:
        attacks = (each.name for each in self.stats.actions if each.attack and not each.cost)
        return self.stats.usual or tuple(islice(attacks, 1))


NO_BLOCK = Block(Stats(), "")


def block_of(stats: Stats) -> Block:
    return NO_BLOCK if stats == NO_BLOCK.stats else Block(stats)


def inline(block: Block) -> Stats:
    """An `enc_hook` for msgspec."""
    return block.stats


def from_inline(_: type, stats: object) -> Block:
    """A `dec_hook` for msgspec."""
    return block_of(msgspec.convert(stats, Stats))


def with_fields(block: Block, changes: Fields) -> Block:
    """None or False clears a field."""
    if not changes:
        return block
    fields = {name: on for name, on in (block.stats.fields | changes).items() if not is_blank(on)}
    stats = replace(block.stats, fields=fields)
    if changes.keys() & PLAIN_FIELDS & (fields.keys() | block.stats.fields.keys()):
        stats = _with_plain_action(stats)
    return block_of(stats)


def _with_plain_action(stats: Stats) -> Stats:
    bonus, damage, times = (stats.fields.get(name) for name in PLAIN_FIELDS)
    actions = tuple(each for each in stats.actions if each.name != PLAIN_ACTION)
    if bonus is not None or damage is not None:
        attack = Attack(
            bonus if isinstance(bonus, int) else None, read_damage_field(str(damage or ""))
        )
        actions = (Action(PLAIN_ACTION, attack), *actions)
    first = Block(Stats(actions=actions)).usual
    return replace(stats, actions=actions, usual=first * int(times or 0), usual_ranged=())


def with_action(block: Block, name: str, action: Action | None, times: int | None) -> Block:
    """Add, replace or remove one. `times` is its number among the usual attacks."""
    stats, old = block.stats, block.action(name)
    if old is None:
        actions = [*stats.actions, action]
    else:
        actions = [action if each is old else each for each in stats.actions]
    if old and action:
        actions[stats.actions.index(old)] = action = replace(action, name=old.name)
    fields, usual, ranged = stats.fields, stats.usual, stats.usual_ranged
    if old and old.name == PLAIN_ACTION:
        fields = {field: value for field, value in fields.items() if field not in PLAIN_FIELDS}
    if old and (times is not None or not (action and action.attack)):
        usual, ranged = (
            tuple(each for each in names if each != old.name) for names in (usual, ranged)
        )
    if action and times:
        usual += (action.name,) * times
    kept = tuple(filter(None, actions))
    if len(kept) > limits.ACTIONS or len(usual) > limits.ATTACKS_EACH:
        most = f"{limits.ACTIONS} actions and {limits.ATTACKS_EACH} usual attacks"
        raise Refusal(f"A stat block has at most {most}.")
    return block_of(replace(stats, fields=fields, actions=kept, usual=usual, usual_ranged=ranged))


def xp_of(block: Block) -> int | None:
    xp = block.number("xp")
    return XP_BY_CR.get(block.text("cr")) if xp is None else xp
