"""Rolling, with the source of faces that every move is handed."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.rules.core import limits
from tracker.rules.core.notation import OPERATORS, Amount, Group, Sum, Tree, groups_in, tree_of
from tracker.rules.core.problems import Mistake

Die = Callable[[int], int]  # Given the number of sides, a face.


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

    def roll(self, amount: Amount | Tree, most: int = limits.AMOUNT) -> DiceResult:
        """Only exploding dice and critical hits can pass `most`, and they stop there."""
        if isinstance(amount, int):
            return DiceResult(amount)
        tree = tree_of(amount) if isinstance(amount, str) else amount
        first, twenties = len(self.rolled), list[int]()
        last = first + limits.DICE - sum(group.dice for group in groups_in(tree))

        def value(part: Tree, is_added: bool) -> int:
            nonlocal last
            if isinstance(part, int):
                return part
            if isinstance(part, Sum):
                left = value(part.left, is_added and part.sign in "+-")
                return OPERATORS[part.sign](left, value(part.right, is_added and part.sign == "+"))
            last += part.dice
            kept = self._kept(part, last)
            if part.sides == 20 and is_added and not part.explodes:
                twenties.extend(kept)
            return sum(kept)

        total = max(-most, min(value(tree, True), most))
        faces = tuple(face for _, face in self.rolled[first:])
        if len(twenties) != 1:
            return DiceResult(total, faces)
        bonus = total - twenties[0] if len(faces) == 1 else None
        return DiceResult(total, faces, twenties[0], bonus)

    def _kept(self, group: Group, last: int) -> list[int]:
        """Dice explode only until `last` have been rolled, so that a roll keeps to its limit."""
        faces = self.faces(group.dice, group.sides)
        for index, face in enumerate(faces):
            if face <= group.reroll:
                face = faces[index] = self.faces(1, group.sides)[0]
            while group.explodes and face == group.sides and len(self.rolled) < last:
                face = self.faces(1, group.sides)[0]
                faces[index] += face
        return sorted(faces, reverse=group.highest)[: group.keep]
