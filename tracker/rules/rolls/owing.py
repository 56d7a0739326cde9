"""Putting rolls in the queue."""

from tracker.rules.core import limits
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.core.rolls import Roll, Stakes
from tracker.rules.core.state import Game
from tracker.rules.core.terms import Save
from tracker.rules.core.values import NOBODY


def owe(play: Play, roll: Roll) -> None:
    """For a roll that a rule brings about. A full queue must not block the turn."""
    if len(play.game.rolls) < limits.ROLLS:
        play.set(rolls=(*play.game.rolls, roll))


def check_room(game: Game, count: int) -> None:
    if len(game.rolls) + count > limits.ROLLS:
        raise Refusal(f"At most {limits.ROLLS:,} rolls can wait at once.")


def opponent_of(game: Game, creature_id: int, cause: int | None) -> int | None:
    """The cause, if it is on the other side."""
    other = game.creatures.get(cause or NOBODY)
    return cause if other and other.in_party != game.creatures[creature_id].in_party else None


def save_roll(play: Play, who: int, save: Save, other: int | None, stakes: Stakes) -> Roll:
    return Roll(
        play.new_id(), "save", who, other, vs=save.kind, dc=save.dc, secret_dc=save.secret,
        stakes=stakes,
    )  # fmt: skip
