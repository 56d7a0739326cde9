from tracker.rules.core.events import Event


class DiceRolled(Event, frozen=True, tag="dice-rolled"):
    notation: str
    total: int
    faces: tuple[int, ...] = ()
    label: str = ""
    secret: bool = False


class SettingChanged(Event, frozen=True, tag="setting-changed"):
    name: str
    value: str


class Noted(Event, frozen=True, tag="noted"):
    text: str


class Struck(Event, frozen=True, tag="struck"):
    label: str
