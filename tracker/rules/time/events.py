from tracker.rules.core.events import Event


class Rested(Event, frozen=True, tag="rested"):
    long: bool
    poor: bool = False


class DaysPassed(Event, frozen=True, tag="days-passed"):
    days: int
    day: int
    slept: bool = False


class Waited(Event, frozen=True, tag="waited"):
    seconds: int
    round_seconds: int
