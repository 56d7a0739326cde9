"""Playing a saved move again with its dice, and whether today's rules play it as it was played."""

from itertools import takewhile
from typing import Any, NamedTuple, Union

from msgspec import Struct
from msgspec.structs import asdict, replace

from tracker.rules import engine
from tracker.rules.core.moves import Move
from tracker.rules.core.problems import Problem
from tracker.rules.engine import World
from tracker.rules.history import BOOKKEEPING, RULES, Entry, Summary, every
from tracker.rules.roster.events import Joined
from tracker.rules.roster.moves import Add
from tracker.store.patches import patched
from tracker.store.save import Save

_ANY_MOVE = Union[*every(Move, "moves")]  # type: ignore[valid-type]
_RULES_CHANGED = "come out differently, as the rules have changed since it was played"


class Blocked(Exception):
    """A later entry would not come out the same."""

    def __init__(self, n: int, how: str, refusal: Problem | None = None) -> None:
        self.n, self.how, self.refusal = n, how, refusal


class Replayed(NamedTuple):
    world: World
    summary: Summary


def move_of(entry: Entry, save: Save) -> Move:
    move: Move = save.decode(entry.move, _ANY_MOVE)
    if isinstance(move, Add):  # Copies keep their numbers, whatever is struck before them.
        names = tuple(event.who.name for event in entry.summary.events if isinstance(event, Joined))
        return replace(move, names=names)
    return move


def replay(world: World, entry: Entry, move: Move) -> Replayed:
    if (world.game.round, world.game.turn) != entry.during:
        raise Blocked(entry.n, "fall on another turn")
    faces = (face for _, face in entry.dice)
    try:
        outcome = engine.apply(
            world, move, lambda _: next(faces, 1), entry.next_id, entry.overruled, entry.asks
        )
    except Problem as problem:
        raise Blocked(entry.n, "be refused", problem) from problem
    if outcome.dice != entry.dice:
        raise Blocked(entry.n, "need other dice")
    game = outcome.world.game
    return Replayed(outcome.world, Summary(game.day, game.round, outcome.events))


def check_older_rules(
    world: World, entries: list[Entry], moves: dict[int, Move], save: Save
) -> dict[int, Summary]:
    """Each move made under other rules must still do what it did. Returns what each would log."""
    older = {entry.n for entry in entries if entry.rules != RULES and entry.n in moves}
    summaries = {}
    today = as_played = world  # `today` carries the bookkeeping, which may alter a later result.
    last = max(older, default=0)
    for entry in takewhile(lambda entry: entry.n <= last, entries):
        as_played = World(*patched(as_played, save.blocks, entry.forward))
        if entry.n not in older:
            today = as_played
            continue
        try:
            today, summaries[entry.n] = replay(today, entry, moves[entry.n])
        except Blocked as blocked:
            raise Blocked(entry.n, _RULES_CHANGED) from blocked
        if not _same_but_for_bookkeeping(today, as_played):
            raise Blocked(entry.n, _RULES_CHANGED)
    return summaries


def _same_but_for_bookkeeping(one: Any, other: Any) -> bool:
    if one == other:
        return True
    if isinstance(one, Struct) and type(one) is type(other):
        names = asdict(one).keys() - BOOKKEEPING
        pairs = [(getattr(one, name), getattr(other, name)) for name in names]
    elif isinstance(one, dict) and one.keys() == other.keys():
        pairs = [(one[key], other[key]) for key in one]
    elif isinstance(one, tuple) and len(one) == len(other):
        pairs = list(zip(one, other, strict=True))
    else:
        return False
    return all(_same_but_for_bookkeeping(*pair) for pair in pairs)
