from tracker.rules.core.events import Event
from tracker.rules.core.notation import Amount


class Defined(Event, frozen=True, tag="defined"):
    name: str


class Forgot(Event, frozen=True, tag="forgot"):
    name: str


class Prepared(Event, frozen=True, tag="prepared"):
    encounter: str
    name: str
    count: Amount


class Imported(Event, frozen=True, tag="imported"):
    monsters: int
    encounters: int
