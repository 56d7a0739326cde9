from tracker.rules.core.events import Personal


class Spent(Personal, frozen=True, tag="spent"):
    use: str
    points: int | None = None
    text: str = ""
    faces: tuple[int, ...] = ()
    result: int | None = None  # The bonus to a roll, the raised WIL, or the change in AC.
    total: int | None = None  # An open check's new total.
    back_on: int | None = None


class HasNoWill(Personal, frozen=True, tag="has-no-will"):
    pass
