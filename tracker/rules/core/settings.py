"""The per-campaign settings. The first value of each is its default."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tracker.rules.systems import SYSTEMS, Armor, Dying, Healing, Initiative, System, SystemName


class Settings(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    """All are saved, so that a changed default never changes an old campaign."""

    system: SystemName = "d20"
    rules: Literal["both", "resolve", "willpower", "none"] = "both"
    dice: Literal["foes", "table"] = "foes"
    dying: Dying = "negative"
    healing: Healing = "none"
    armor: Armor = "ascending"
    initiative: Initiative = "d20"
    ties: Literal["modifier", "party", "foes"] = "modifier"
    will: Literal["cha", "wis+cha", "best"] = "cha"
    short_rest: Literal["on", "off"] = "on"
    naturals: Literal["off", "on"] = "off"
    defense: Literal["free", "special"] = "free"
    mental: Literal["sixth", "d6"] = "sixth"
    mental_base: int = 10

    @property
    def traits(self) -> System:
        return SYSTEMS[self.system]

    @property
    def uses_resolve(self) -> bool:
        return self.rules in ("both", "resolve")

    @property
    def uses_will(self) -> bool:
        return self.rules in ("both", "willpower")

    @property
    def has_death_saves(self) -> bool:
        return self.dying in ("5e", "4e")


class Setting(NamedTuple):
    name: str
    key: str
    label: str
    values: dict[str, str]
    is_number: bool = False  # From 1 to 20. `values` are the likely ones.

    @property
    def attribute(self) -> str:
        return self.name.replace("-", "_")

    def value_in(self, settings: Settings) -> str:
        return str(getattr(settings, self.attribute))


# fmt: off
SETTINGS = {setting.name: setting for setting in (
    Setting("system", "g", "Game system", {name: each.label for name, each in SYSTEMS.items()}),
    Setting("rules", "r", "House rules", {
        "both": "Resolve and Willpower",
        "resolve": "Resolve only",
        "willpower": "Willpower only",
        "none": "none"}),
    Setting("dice", "D", "Foes' saves", {
        "foes": "are rolled by the tracker",
        "table": "are asked for, like each round's initiative"}),
    Setting("dying", "y", "A PC at 0 HP", {
        "negative": "is dying, and the GM decides",
        "5e": "makes death saves, and stops at 0",
        "4e": "makes death saves, and dies at minus half",
        "zero": "is dead"}),
    Setting("healing", "h", "A long rest", {
        "none": "heals nothing",
        "full": "heals in full",
        "1d3": "heals 1d3"}),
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
    Setting("mental-base", "M", "Mental attacks", {
        str(base): f"need {base} between equals" for base in (10, 11)}, is_number=True),
)}
# fmt: on
