"""The working copy on which one move is played. If the move is refused, it is thrown away."""

from collections.abc import Iterable

from msgspec.structs import replace

from tracker.rules.core.dice import Dice
from tracker.rules.core.events import Event
from tracker.rules.core.notation import Amount
from tracker.rules.core.problems import Limit, Problem, Refusal
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Creature, Game, Library
from tracker.rules.record.events import DiceRolled

REMEMBERED_NAMES = 60


class Play:
    def __init__(
        self, game: Game, library: Library, dice: Dice, next_id: int, may_overrule: bool, asks: bool
    ) -> None:
        self.game = game
        self.library = library
        self.dice = dice
        self.next_id = next_id
        self.may_overrule = may_overrule
        self.asks = asks  # Whether the GM is at the keys.
        self.overruled = False
        self.events: list[Event] = []

    def get(self, creature_id: int) -> Creature:
        if creature_id not in self.game.creatures:
            raise Refusal("That creature is no longer on the board.")
        return self.game.creatures[creature_id]

    def each(self, ids: Iterable[int]) -> list[Creature]:
        return [self.get(creature_id) for creature_id in ids]

    def set(self, **changes: object) -> None:
        self.game = replace(self.game, **changes)

    def put(self, creature: Creature) -> Creature:
        self.set(creatures=self.game.creatures | {creature.id: creature})
        return creature

    def change(self, creature_id: int, **changes: object) -> Creature:
        return self.put(replace(self.get(creature_id), **changes))

    def set_fight(self, **changes: object) -> None:
        if self.game.fight:
            self.set(fight=replace(self.game.fight, **changes))

    def put_roll(self, roll: Roll) -> None:
        self.set(rolls=tuple(roll if old.id == roll.id else old for old in self.game.rolls))

    def drop_roll(self, roll_id: int) -> None:
        self.set(rolls=tuple(roll for roll in self.game.rolls if roll.id != roll_id))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def enforce(self, problem: Problem | None) -> None:
        if problem and not (isinstance(problem, Limit) and self.overrule()):
            raise problem

    def overrule(self) -> bool:
        """Ask only when a limit is in the way, since the log tells of it."""
        self.overruled = self.may_overrule
        return self.overruled

    def roll_openly(self, amount: Amount) -> int:
        roll = self.dice.roll(amount)
        if isinstance(amount, str):
            self.tell(DiceRolled(amount, roll.total, roll.faces))
        return roll.total


def remembering(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Keep a name for completion, dropping the oldest."""
    return names if name in names else (name, *names[: REMEMBERED_NAMES - 1])
