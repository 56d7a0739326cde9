"""The moves that write something down."""

from msgspec.structs import replace

from tracker.rules.core.play import Play
from tracker.rules.core.settings import SETTINGS
from tracker.rules.effects import timing
from tracker.rules.health.dying import from_zero
from tracker.rules.record.events import DiceRolled, Noted, SettingChanged
from tracker.rules.record.moves import ChangeSetting, Note, RollDice
from tracker.rules.roster.editing import warn_of_no_will
from tracker.rules.systems import ITS_SETTINGS, SYSTEMS
from tracker.rules.turns import order


def change_setting(play: Play, move: ChangeSetting) -> None:
    old, setting = play.game.settings, SETTINGS[move.name]
    changes: dict[str, object] = {
        setting.attribute: int(move.value) if setting.is_number else move.value
    }
    if move.name == "system":
        changes |= {name: getattr(SYSTEMS[move.value], name) for name in ITS_SETTINGS}
    play.set(settings=replace(old, **changes))
    play.tell(SettingChanged(move.name, move.value))
    if move.name in ("system", "rules"):
        play.set(chosen=tuple(sorted({*play.game.chosen, move.name})))
    timing.rescale(play, old.traits.round_seconds)
    for creature in play.game.lineup:
        if move.name == "will":
            warn_of_no_will(play, creature)
        if play.game.settings.dying != old.dying:
            fresh = replace(creature, death_successes=0, death_failures=0)
            play.put(from_zero(fresh) if play.game.settings.dying == "5e" else fresh)
    if move.name == "ties" and play.game.fight is None:
        order.place(play, play.game.order)


def roll_dice(play: Play, move: RollDice) -> None:
    roll = play.dice.roll(move.amount)
    play.tell(DiceRolled(str(move.amount), roll.total, roll.faces, move.label, move.secret))


def note(play: Play, move: Note) -> None:
    play.tell(Noted(move.text))
