from tracker.rules.core.moves import Move


class Spend(Move, frozen=True, tag="spend"):
    who: int
    use: str
    points: int
    faces: tuple[int, ...] = ()
    text: str = ""
