"""What the table should add to a roll of its own dice, as far as it may know."""

from tracker.audience.viewer import Viewer
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Game
from tracker.rules.core.values import NOBODY
from tracker.rules.rolls.circumstances import factors_of


def reminders(game: Game, roll: Roll, viewer: Viewer) -> list[str]:
    involved = [game.creatures.get(each) for each in (roll.who, roll.victim)]
    if not all(creature and viewer.sees(creature) for creature in involved):
        return []
    factors = factors_of(game, roll)
    return [factor.text for factor in factors if viewer is Viewer.GM or not factor.secret]


def reminders_for_attack(game: Game, attacker: int, target: int, viewer: Viewer) -> list[str]:
    """As for a melee attack: which one it will be is still to be typed."""
    return reminders(game, Roll(NOBODY, "attack", attacker, target, near=True), viewer)


def reminders_for_owed(game: Game, roll_id: int, viewer: Viewer) -> list[str]:
    return [
        text for each in game.rolls if each.id == roll_id for text in reminders(game, each, viewer)
    ]
