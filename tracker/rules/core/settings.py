"""The per-campaign settings. The first value of each is its default."""

from typing import NamedTuple

from tracker.rules.core.values import Value


class Settings(Value, frozen=True):
    rules: str = "both"
    will: str = "cha"
    short_rest: str = "on"
    naturals: str = "off"
    defense: str = "free"
    mental: str = "sixth"
    armor: str = "ascending"
    initiative: str = "d20"
    ties: str = "modifier"

    @property
    def uses_resolve(self) -> bool:
        return self.rules != "willpower"

    @property
    def uses_will(self) -> bool:
        return self.rules != "resolve"


class Setting(NamedTuple):
    name: str
    key: str
    label: str
    values: dict[str, str]

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")

    def value_in(self, settings: Settings) -> str:
        return str(getattr(settings, self.attribute))


# fmt: off
SETTINGS = {setting.name: setting for setting in (
    Setting("rules", "r", "House rules", {
        "both": "Resolve and Willpower",
        "resolve": "Resolve only",
        "willpower": "Willpower only"}),
    Setting("will", "w", "Will pool", {
        "cha": "CHA modifier + 1",
        "wis+cha": "WIS modifier + CHA modifier",
        "best": "the higher of the two modifiers + 1"}),
    Setting("short-rest", "s", "Short rests", {
        "on": "return 1 Will",
        "off": "return no Will"}),
    Setting("naturals", "n", "Naturals", {
        "off": "leave Will alone",
        "on": "a 20 returns 1 Will, a 1 costs 1"}),
    Setting("defense", "d", "Defence spends", {
        "free": "mix with any other spend",
        "special": "are special actions"}),
    Setting("mental", "m", "Mental defence", {
        "sixth": "a sixth of WIL a point",
        "d6": "1d6 a point"}),
    Setting("armor", "a", "Armour class", {
        "ascending": "higher is better",
        "descending": "lower is better, as in Mutant Future"}),
    Setting("initiative", "i", "Initiative", {
        "d20": "d20 + modifier, once a fight",
        "rounds": "d20 + modifier, each round",
        "sides": "1d6 a side, each round, as in Mutant Future"}),
    Setting("ties", "t", "Ties go to", {
        "modifier": "the higher modifier",
        "party": "the party",
        "foes": "the foes"}),
)}
# fmt: on
