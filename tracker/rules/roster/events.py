from tracker.rules.core.events import Personal
from tracker.rules.core.values import Fields


class Joined(Personal, frozen=True, tag="joined"):
    pass


class Left(Personal, frozen=True, tag="left"):
    pass


class Edited(Personal, frozen=True, tag="edited"):
    fields: Fields


class Renamed(Personal, frozen=True, tag="renamed"):
    old_name: str


class Hid(Personal, frozen=True, tag="hid"):
    pass


class Appeared(Personal, frozen=True, tag="appeared"):
    pass
