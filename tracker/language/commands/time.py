"""Commands that let time pass."""

from tracker.language import who
from tracker.language.durations import read_duration
from tracker.language.reader import Reader
from tracker.rules.core import limits
from tracker.rules.core.values import Ids
from tracker.rules.time.moves import PassDays, Rest, Wait


def _party(reader: Reader) -> Ids:
    return tuple(member.id for member in reader.scope.truth().party if member.health != "dead")


def rest(reader: Reader) -> Rest:
    long = reader.choice("a kind of rest", ("short", "long")) == "long"
    points = reader.optional_number("the Will it returns", 0, limits.POINTS)
    if reader.picked or reader.peek():
        return Rest(who.read_several(reader), long, points)
    party = reader.scope.board.party
    reader.expect("who, if not the party", lambda: [member.name for member in party], names=True)
    return Rest(_party(reader), long, points)


def days(reader: Reader) -> PassDays:
    return PassDays(reader.number("the days", 1, limits.COUNT))


def sleep(reader: Reader) -> PassDays:
    nights = reader.optional_number("the days", 1, limits.COUNT) or 1
    poor = reader.flag("poor")
    points = reader.number("the Will a night", 0, limits.POINTS) if poor else None
    return PassDays(nights, _party(reader), points)


def wait(reader: Reader) -> Wait:
    return Wait(read_duration(reader))
