"""The game systems, a row each. Code asks a setting or a trait, never a system's name."""

from typing import Literal, NamedTuple

from tracker.rules.core.kinds import DEFENCES, MUTANT_SAVES, OLD_SAVES, SCORES

SystemName = Literal["d20", "5e", "5e-2024", "4e", "old-school", "mutant-future"]
Dying = Literal["negative", "5e", "4e", "zero"]
Healing = Literal["none", "full", "1d3"]
Armor = Literal["ascending", "descending"]
Initiative = Literal["d20", "rounds", "sides"]

ITS_SETTINGS = ("dying", "healing", "armor", "initiative")


class System(NamedTuple):
    name: SystemName
    label: str
    # What `set system` writes.
    dying: Dying = "negative"
    healing: Healing = "none"
    armor: Armor = "ascending"
    initiative: Initiative = "d20"
    # Fixed traits.
    round_seconds: int = 6
    short_rest_seconds: int = 3600
    has_exploring_turns: bool = False
    checks_morale: bool = False
    bestiary: str = ""  # The edition of the SRD.
    conditions: Literal["plain", "5.1", "5.2.1", "4e"] = "plain"
    save_kinds: tuple[str, ...] = SCORES
    # How a save is judged: d20 + bonus against a DC, or d20 against the roller's own number.
    saves: Literal["dc", "by hit dice", "by save level"] = "dc"
    naturals_decide_saves: bool = False
    bare_save_dc: int | None = None
    most_concentration_dc: int | None = None
    attacks_by_thac0: bool = False  # Under ascending armour too, as a bonus.
    has_defences: bool = False
    critical: Literal["the GM's", "dice twice", "maximum"] = "the GM's"
    halves_last: bool = False
    has_minions: bool = False
    ongoing_stacks: bool = True
    asks_for_types: bool = False
    surprise: Literal["loses a turn", "disadvantage"] = "loses a turn"
    has_xp_budget: bool = False
    usual_effects: tuple[str, ...] = ()  # Whole lines that Tab offers before any was typed.


_FIFTH = System(
    "5e", "5e, 2014 rules", "5e", "full",
    bestiary="5.1", conditions="5.1", critical="dice twice", asks_for_types=True,
    has_xp_budget=True,
    usual_effects=(
        "bless 1m conc hit=1d4 saves=1d4",
        "bane 1m conc hit=-1d4 saves=-1d4",
        "shield ac=+5 until start target",
        "dodging against=dis until start target",
    ),
)  # fmt: skip
_OLD = System(
    "old-school", "Old-school, B/X", "zero", "none", "descending", "sides",
    round_seconds=10, has_exploring_turns=True, checks_morale=True, save_kinds=OLD_SAVES,
    saves="by hit dice", attacks_by_thac0=True,
)  # fmt: skip

# fmt: off
SYSTEMS: dict[str, System] = {system.name: system for system in (
    System("d20", "Any d20 game", save_kinds=SCORES + DEFENCES, naturals_decide_saves=True),
    _FIFTH,
    _FIFTH._replace(
        name="5e-2024", label="5e, 2024 rules", bestiary="5.2.1", conditions="5.2.1",
        most_concentration_dc=30, surprise="disadvantage"),
    System(
        "4e", "Fourth edition", "4e", "full",
        short_rest_seconds=300, conditions="4e", save_kinds=DEFENCES, bare_save_dc=10,
        has_defences=True, critical="maximum", halves_last=True, has_minions=True,
        ongoing_stacks=False, asks_for_types=True),
    _OLD,
    _OLD._replace(
        name="mutant-future", label="Mutant Future", dying="negative", healing="1d3",
        save_kinds=MUTANT_SAVES, saves="by save level"),
)}
# fmt: on
