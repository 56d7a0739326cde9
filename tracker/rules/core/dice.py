"""Dice notation, and the source of faces that every move is handed."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tracker.rules.core import limits
from tracker.rules.core.limits import checked_number
from tracker.rules.core.problems import Mistake, quoted

Amount = int | str  # A number, or dice notation that has been through `read_amount`.
Die = Callable[[int], int]  # Given the number of sides, a face.

_TERM = r"(?:([0-9]*)d([0-9]+|%)(?:k([hl]?)([0-9]*))?|([0-9]+))"
_SIGNED_TERM = re.compile(rf"([+-]?){_TERM}")
DICE_NOTATION = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM})*", re.IGNORECASE)


class Term(NamedTuple):
    sign: int
    dice: int
    sides: int
    keep: int
    highest: bool


class DiceResult(NamedTuple):
    total: int
    faces: tuple[int, ...] = ()
    natural: int | None = None  # The face of its one d20.
    bonus: int | None = None  # Known only for a plain d20 plus a number.


class Dice:
    """Rolls for one move, and keeps the sides and face of each die so that it can be replayed."""

    def __init__(self, die: Die) -> None:
        self._die = die
        self.rolled: list[tuple[int, int]] = []

    def faces(self, count: int, sides: int) -> list[int]:
        if len(self.rolled) + count > limits.DICE_A_COMMAND:
            raise Mistake(f"One command can roll at most {limits.DICE_A_COMMAND:,} dice.")
        faces = [self._die(sides) for _ in range(count)]
        self.rolled += [(sides, face) for face in faces]
        return faces

    def roll(self, amount: Amount) -> DiceResult:
        if isinstance(amount, int):
            return DiceResult(amount)
        terms, constant = _terms(amount)
        total, faces, twenties = constant, [], []
        for term in terms:
            rolled = self.faces(term.dice, term.sides)
            kept = sorted(rolled, reverse=term.highest)[: term.keep]
            total += term.sign * sum(kept)
            faces += rolled
            if term.sides == 20 and term.sign > 0:
                twenties += kept
        natural = twenties[0] if len(twenties) == 1 else None
        plain = natural is not None and len(faces) == 1
        return DiceResult(total, tuple(faces), natural, constant if plain else None)


def read_amount(text: str, what: str, low: int, high: int) -> Amount:
    if not DICE_NOTATION.fullmatch(text):
        raise Mistake(f"{what} must be a number or dice such as 2d6+3, not {quoted(text)}.")
    if limits.WHOLE_NUMBER.fullmatch(text):
        return checked_number(text, what, low, high)
    notation = text.lower()
    terms, constant = _terms(notation)
    return notation if terms else checked_number(str(constant), what, low, high)


@lru_cache(maxsize=64)
def _terms(notation: str) -> tuple[tuple[Term, ...], int]:
    terms, constant = [], 0
    for match in _SIGNED_TERM.finditer(notation):
        minus, count, sides, end, keep, number = match.groups()
        sign = -1 if minus == "-" else 1
        if number:
            constant += sign * checked_number(number, "A modifier", 0, limits.AMOUNT)
            continue
        dice = checked_number(count or "1", "The number of dice", 1, limits.DICE)
        size = checked_number(sides.replace("%", "100"), "A die's sides", 1, limits.SIDES)
        kept = dice if keep is None else checked_number(keep or "1", "The dice kept", 1, dice)
        terms.append(Term(sign, dice, size, kept, end != "l"))
    if sum(term.dice for term in terms) > limits.DICE:
        raise Mistake(f"A roll can have at most {limits.DICE:,} dice.")
    return tuple(terms), constant
