"""How long a duration is."""

from tracker.rules.core import limits
from tracker.rules.core.play import Play
from tracker.rules.core.settings import Settings
from tracker.rules.core.terms import Duration

SECONDS = {"second": 1, "minute": 60, "turn": 600, "hour": 3_600, "day": 86_400, "week": 604_800}


def roll_seconds(play: Play, duration: Duration) -> int:
    each = SECONDS.get(duration.unit, play.game.settings.traits.round_seconds)
    return max(1, play.dice.roll(duration.amount, limits.COUNT).total) * each


def in_rounds(seconds: int, settings: Settings) -> int:
    """A round that is begun counts."""
    return -(-seconds // settings.traits.round_seconds)
