"""What a roll adds, and what it must reach. A number that is not known is `Missing`."""

from tracker.rules.core.kinds import ALL, MENTAL, OLD_SAVES, SCORES, saves_in
from tracker.rules.core.problems import Missing, Refusal
from tracker.rules.core.ratings import NOVICE_THAC0, save_by, thac0_by
from tracker.rules.core.rolls import Roll
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.values import modifier
from tracker.rules.effects.conditions import armor_class

NOVICE_LEVELS = 3


def thac0_of(creature: Creature) -> int:
    if (thac0 := creature.block.number("thac0")) is not None:
        return thac0
    if hd := creature.block.text("hd"):
        return thac0_by(hd)
    if creature.pc and creature.level <= NOVICE_LEVELS:
        return NOVICE_THAC0
    raise Missing(creature, "THAC0", "thac0=")


def bonus_of(game: Game, roll: Roll) -> int:
    roller, settings = game.creatures[roll.who], game.settings
    if roll.kind != "attack":
        return _save_bonus(roller, settings, roll)
    if roll.bonus is not None or roll.vs == MENTAL or settings.armor == "descending":
        return roll.bonus or 0
    if settings.traits.attacks_by_thac0 or roller.block.stats.fields.keys() & {"thac0", "hd"}:
        return NOVICE_THAC0 - thac0_of(roller)
    if roll.action:
        raise Refusal(
            f"has no bonus for {roll.action}. Type the total, or give one with: action", roller
        )
    raise Missing(roller, "attack bonus", "attack=", "+N")


def _save_bonus(roller: Creature, settings: Settings, roll: Roll) -> int:
    bonuses, _ = saves_in(roller.block.text("saves"))
    if roll.kind == "death" and settings.dying == "5e":
        return 0
    if (bonus := bonuses.get(roll.vs, bonuses.get(ALL))) is not None:
        return bonus
    if settings.traits.saves != "dc" or roll.dc is None or not roll.vs:
        return 0
    own = {"wis": roller.wis, "cha": roller.cha}
    score = own.get(roll.vs, roller.block.number(roll.vs) if roll.vs in SCORES else None)
    if score is None:
        raise Missing(roller, f"{roll.vs.upper()} save bonus", f"saves={roll.vs}", "+N")
    return modifier(score)


def needed(game: Game, roll: Roll) -> int:
    roller, settings = game.creatures[roll.who], game.settings
    if roll.kind != "attack":
        return _own_save(game, roller, roll.vs) if roll.dc is None else roll.dc
    target = game.creatures[roll.victim]
    if roll.vs == MENTAL:
        return settings.mental_base + _wil(target) + roll.raised_wil - _wil(roller)
    if roll.vs:
        if (defence := _listed_number(target.block.text("saves"), roll.vs)) is None:
            raise Missing(target, f"{roll.vs.title()} defence", f"saves={roll.vs}")
        return defence
    if (ac := armor_class(target, settings)) is None:
        raise Missing(target, "AC", "ac=")
    return ac if settings.armor == "ascending" else thac0_of(roller) - ac


def _wil(creature: Creature) -> int:
    if creature.wil is None:
        raise Missing(creature, "WIL", "wil=")
    return creature.wil


def _listed_number(saves: str, kind: str) -> int | None:
    numbers = saves_in(saves)[1]
    return numbers.get(kind, numbers.get(ALL))


def _own_save(game: Game, roller: Creature, kind: str) -> int:
    block = roller.block
    for saves in (block.text("saves"), game.save_levels.get(block.text("save-level"), "")):
        if (number := _listed_number(saves, kind)) is not None:
            return number
    if block.text("hd") and kind in OLD_SAVES:
        return save_by(block.text("hd"), kind)
    raise Missing(roller, f"save against {kind}", f"saves={kind}")


def needed_if_known(game: Game, roll: Roll) -> int | None:
    try:
        return needed(game, roll)
    except Missing:
        return None
