from tracker.rules.core.events import Event


class Defined(Event, frozen=True, tag="defined"):
    name: str


class Forgot(Event, frozen=True, tag="forgot"):
    name: str


class Prepared(Event, frozen=True, tag="prepared"):
    encounter: str
    name: str
    count: int


class Imported(Event, frozen=True, tag="imported"):
    monsters: int
    encounters: int
