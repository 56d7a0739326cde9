"""Commands that give and take points."""

from collections.abc import Iterable

from tracker.audience.board import Board
from tracker.language import who
from tracker.language.actions import read_recharge
from tracker.language.reader import Reader, Word
from tracker.rules.core import limits
from tracker.rules.core.problems import not_one_of, quoted, suggestion
from tracker.rules.core.values import Ids, name_key
from tracker.rules.house.uses import checked_pool_name
from tracker.rules.pools.moves import Adjust, SetPool
from tracker.rules.pools.points import RECHARGE, REFILLS, RESOLVE, WILL


def own_pools(board: Board, ids: Ids) -> list[str]:
    return [pool.name for c in board.creatures if c.id in ids for pool in c.own_pools]


def _ends_a_pool_name(word: Word) -> bool:
    """Nor can a number begin one: there it is more likely the end of a copy's name."""
    return word.is_number


def read_pool(reader: Reader, ids: Ids, what: str, built_in: Iterable[str]) -> str:
    board = reader.scope.board
    shown = [*built_in, *own_pools(board, ids)]
    reader.expect(" | ".join(dict.fromkeys(shown)), lambda: shown, names=True)
    reader.expect_a_name(_ends_a_pool_name)
    known = {name_key(name): name for name in (*built_in, *own_pools(reader.scope.truth(), ids))}
    typed = reader.take(what).text
    name = known.get(who.with_following_words(reader, name_key(typed), known))
    if name is None:
        all_are_known = all((seen := board.find(each)) and seen.known for each in ids)
        if all_are_known or suggestion(typed, shown):
            raise not_one_of(typed, what, shown)
        name = limits.checked_name(typed)  # Saying that it is unknown would tell of a foe.
    reader.note(name)
    return name


def adjust(reader: Reader, sign: int) -> Adjust:
    targets = who.read_several(reader)
    pool = read_pool(reader, targets, "a pool", (WILL, RESOLVE))
    points = reader.optional_number("the points", 1, limits.POINTS) or 1
    return Adjust(targets, pool, sign * points, reader.text("a reason"))


def set_pool(reader: Reader) -> SetPool:
    targets = who.read_several(reader)
    reader.expect("the pool's name", lambda: own_pools(reader.scope.board, targets), names=True)
    reader.expect_a_name(_ends_a_pool_name)
    name = checked_pool_name(reader.name("the pool's name", _ends_a_pool_name))
    reader.note(quoted(name))
    is_change = not reader.peek_keyword()[:1].isdigit()
    size = reader.number("the size", -limits.POINTS, limits.POINTS)
    refill = None
    if not reader.peek():
        reader.expect(f"refill (else never): {' '.join(REFILLS[:-1])}", lambda: REFILLS)
    elif reader.keyword(RECHARGE):
        refill = f"{RECHARGE} {read_recharge(reader)}"
    else:
        refill = reader.choice("a refill", REFILLS)
    return SetPool(targets, name, size, refill, is_change)
