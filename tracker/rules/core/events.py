"""What happened, as data. `audience/` decides who may see it, and `view/` words it.

A field that players may not see has a default, which is what they get in its place.
"""

from tracker.rules.core.state import Creature
from tracker.rules.core.values import Value


class Actor(Value, frozen=True):
    """A creature as it was at the time, since it may leave or change."""

    id: int
    name: str
    foe: bool = False
    hidden: bool = False


def actor(creature: Creature) -> Actor:
    return Actor(creature.id, creature.name, not creature.in_party, creature.hidden)


class Event(Value, frozen=True, tag_field="is"):
    pass


class Personal(Event, frozen=True):
    who: Actor
