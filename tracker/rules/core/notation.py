"""Dice notation: `2d6+3`, `(2d6+3)/2`, `4d6dl1`, `1d6!`, `2d6ro2`."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake, quoted

Amount = int | str  # A number, or notation that has been through `read_amount`.

_DICE = r"([0-9]*)d([0-9]+|%)(?:ro([0-9]+))?(!?)(?:(k[hl]?|d[hl])([0-9]*))?"
_TERM = rf"(?:{_DICE}|[0-9]+)"
# These are compiled at their first use, which a launch does not reach.
_TOKEN = rf"{_TERM}|."
_NOTATION = rf"(?i)[+-]?\(*+{_TERM}\)*+(?:(?:[-+*]\(*+|/(?=[0-9])){_TERM}\)*+)*+"
OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv,
}  # fmt: skip


class Group(NamedTuple):
    dice: int
    sides: int
    keep: int
    highest: bool = True
    explodes: bool = False
    reroll: int = 0  # A face up to this is rolled again, once.


class Sum(NamedTuple):
    sign: str
    left: "Tree"
    right: "Tree"


Tree = int | Group | Sum


def is_notation(text: str) -> bool:
    return re.fullmatch(_NOTATION, text) is not None


def read_amount(text: str, what: str, low: int, high: int) -> Amount:
    text = limits.in_plain_signs(text)
    if limits.WHOLE_NUMBER.fullmatch(text):
        return limits.checked_number(text, what, low, high)
    if len(text) > limits.NOTATION_LENGTH:
        raise Mistake(f"{what} can have at most {limits.NOTATION_LENGTH} characters.")
    if not is_notation(text) or text.count("(") != text.count(")"):
        raise Mistake(f"{what} must be a number or dice such as 2d6+3, not {quoted(text)}.")
    notation = text.lower()
    tree = tree_of(notation)
    least, most = bounds(tree)
    if not any(groups_in(tree)):
        return limits.checked_number(str(least), what, low, high)
    # The largest plain roll, 1000d1000, is one more than the largest amount.
    if max(most, -least) > high + (high == limits.AMOUNT):
        raise Mistake(f"{what} must be at most {high:,}, and {quoted(text)} could be more.")
    return notation


def tree_of(amount: Amount) -> Tree:
    return amount if isinstance(amount, int) else _parsed(amount)


@lru_cache(maxsize=256)
def _parsed(notation: str) -> Tree:
    signed = f"0{notation}" if notation[0] in "+-" else notation
    tokens = [token[0] for token in re.finditer(_TOKEN, signed)][::-1]
    tree = _sum(tokens)
    if tokens:
        raise Mistake(f"A bracket in {quoted(notation)} closes before it opens.")
    if sum(group.dice for group in groups_in(tree)) > limits.DICE:
        raise Mistake(f"A roll can have at most {limits.DICE:,} dice.")
    return tree


def _sum(tokens: list[str]) -> Tree:
    tree = _product(tokens)
    while tokens and tokens[-1] in "+-":
        tree = Sum(tokens.pop(), tree, _product(tokens))
    return tree


def _product(tokens: list[str]) -> Tree:
    tree = _term(tokens)
    while tokens and tokens[-1] in "*/":
        tree = Sum(tokens.pop(), tree, _term(tokens))
    return tree


def _term(tokens: list[str]) -> Tree:
    token = tokens.pop()
    if token == "(":
        tree = _sum(tokens)
        tokens.pop()
        return tree
    match = re.fullmatch(_DICE, token)
    if match is None:
        return limits.checked_number(token, "A modifier", 0, limits.AMOUNT)
    count, sides, reroll, explodes, choice, chosen = match.groups()
    dice = limits.checked_number(count or "1", "The number of dice", 1, limits.DICE)
    size = limits.checked_number(sides.replace("%", "100"), "A die's sides", 1, limits.SIDES)
    if explodes and size == 1:
        raise Mistake("A d1 would explode for ever.")
    keep = dice
    if choice in ("dl", "dh"):
        keep -= limits.checked_number(chosen or "1", "The dice dropped", 0, dice - 1)
    elif choice:
        keep = limits.checked_number(chosen or "1", "The dice kept", 1, dice)
    again = limits.checked_number(reroll or "0", "The face to roll again", 0, size)
    return Group(dice, size, keep, choice not in ("kl", "dh"), bool(explodes), again)


def groups_in(tree: Tree) -> Iterator[Group]:
    if isinstance(tree, Sum):
        yield from groups_in(tree.left)
        yield from groups_in(tree.right)
    elif isinstance(tree, Group):
        yield tree


def bounds(tree: Tree) -> tuple[int, int]:
    """The least and the most that it can come to, if no die explodes."""
    if isinstance(tree, int):
        return tree, tree
    if isinstance(tree, Group):
        return tree.keep, tree.keep * tree.sides
    lefts, rights = bounds(tree.left), bounds(tree.right)
    if tree.sign == "/" and rights[0] == 0:
        raise Mistake("Nothing can be divided by 0.")
    ends = [OPERATORS[tree.sign](left, right) for left in lefts for right in rights]
    return min(ends), max(ends)


def with_dice_doubled(tree: Tree) -> Tree:
    """Each group is rolled twice, and each number counts once."""
    if isinstance(tree, Sum):
        return Sum(tree.sign, with_dice_doubled(tree.left), with_dice_doubled(tree.right))
    return Sum("+", tree, tree) if isinstance(tree, Group) else tree
