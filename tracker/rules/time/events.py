from tracker.rules.core.events import Event


class Rested(Event, frozen=True, tag="rested"):
    long: bool
    poor: bool = False


class DaysPassed(Event, frozen=True, tag="days-passed"):
    days: int
    day: int
    slept: bool = False
