"""Commands that spend and restore points, and those that move the calendar."""

from collections.abc import Iterable

from tracker.audience.board import Board
from tracker.language import who
from tracker.language.reader import Reader, Word
from tracker.rules import limits, moves
from tracker.rules.pools import REFILLS, RESOLVE, WILL
from tracker.rules.problems import Mistake, not_one_of, quoted, suggestion
from tracker.rules.spending import in_play
from tracker.rules.state import name_key
from tracker.rules.uses import USES, Use, checked_pool_name


def _own_pools(board: Board, ids: moves.Ids) -> list[str]:
    return [pool.name for c in board.creatures if c.id in ids for pool in c.own_pools]


def _ends_a_pool_name(word: Word) -> bool:
    """Nor can a number begin one: there it is more likely the end of a copy's name."""
    return word.is_number


def _read_pool(reader: Reader, ids: moves.Ids, what: str, built_in: Iterable[str]) -> str:
    board = reader.scope.board
    shown = [*built_in, *_own_pools(board, ids)]
    reader.offer(" | ".join(dict.fromkeys(shown)), lambda: shown, names=True)
    reader.expect_a_name(_ends_a_pool_name)
    known = {name_key(name): name for name in (*built_in, *_own_pools(reader.scope.truth(), ids))}
    typed = reader.take(what).text
    name = known.get(who.with_following_words(reader, name_key(typed), known))
    if name is None:
        all_are_known = all((seen := board.find(each)) and seen.known for each in ids)
        if all_are_known or suggestion(typed, shown):
            raise not_one_of(typed, what, shown)
        name = limits.checked_name(typed)  # Saying that it is unknown would tell of a foe.
    reader.note(name)
    return name


def spend(reader: Reader) -> moves.Spend:
    spender, settings = who.read_one(reader), reader.scope.board.settings
    typed = (word := reader.peek()) and word.keyword
    uses = [name for name, use in USES.items() if name == typed or in_play(use, settings)]
    name = _read_pool(reader, (spender,), "a use of Resolve or Will, or an own pool", uses)
    use = USES.get(name)
    points = _read_points(reader, use)
    faces: list[int] = []
    if use and use.takes == "dice":
        if use.kind == "roll" or settings.mental == "d6":
            reader.offer("the player's dice, or Enter to roll here")
        while (word := reader.peek()) and word.is_number:
            faces.append(reader.number("dice", 1, 6 * limits.POINTS))
    if use and use.kind == "roll":
        return moves.Spend(spender, name, points, tuple(faces))
    if use and use.takes == "pool":
        own = _own_pools(reader.scope.board, (spender,))
        text = reader.text(f"the pool that gains 1: {', '.join(own)}" if own else "", lambda: own)
    else:
        text = reader.text("what for")
    return moves.Spend(spender, name, points, tuple(faces), text)


def _read_points(reader: Reader, use: Use | None) -> int:
    if use and use.cost == use.most:
        word = reader.peek()
        if word and word.is_number and reader.take("the points").raw != str(use.cost):
            raise Mistake(f"{use.label} always costs {use.cost}.")
        return use.cost
    return reader.optional_number("the points", 1, limits.POINTS) or 1


def adjust(reader: Reader, sign: int) -> moves.Adjust:
    targets = who.read_several(reader)
    pool = _read_pool(reader, targets, "a pool", (WILL, RESOLVE))
    points = reader.optional_number("the points", 1, limits.POINTS) or 1
    return moves.Adjust(targets, pool, sign * points, reader.text("a reason"))


def set_pool(reader: Reader) -> moves.SetPool:
    targets = who.read_several(reader)
    reader.offer("the pool's name", lambda: _own_pools(reader.scope.board, targets), names=True)
    reader.expect_a_name(_ends_a_pool_name)
    name = checked_pool_name(reader.name("the pool's name", _ends_a_pool_name))
    reader.note(quoted(name))
    size = reader.number("the size", 0, limits.POINTS)
    if reader.peek():
        return moves.SetPool(targets, name, size, reader.choice("a refill", REFILLS))
    reader.offer(f"refill (else never): {' '.join(REFILLS[:-1])}", lambda: REFILLS)
    return moves.SetPool(targets, name, size)


def _party(reader: Reader) -> moves.Ids:
    return tuple(member.id for member in reader.scope.truth().party if member.health != "dead")


def rest(reader: Reader) -> moves.Rest:
    long = reader.choice("a kind of rest", ("short", "long")) == "long"
    points = reader.optional_number("the Will it returns", 0, limits.POINTS)
    if reader.picked or reader.peek():
        return moves.Rest(who.read_several(reader), long, points)
    party = reader.scope.board.party
    reader.offer("who, if not the party", lambda: [member.name for member in party], names=True)
    return moves.Rest(_party(reader), long, points)


def days(reader: Reader) -> moves.PassDays:
    return moves.PassDays(reader.number("the days", 1, limits.COUNT))


def sleep(reader: Reader) -> moves.PassDays:
    nights = reader.optional_number("the days", 1, limits.COUNT) or 1
    poor = reader.flag("poor")
    points = reader.number("the Will a night", 0, limits.POINTS) if poor else None
    return moves.PassDays(nights, _party(reader), points)
