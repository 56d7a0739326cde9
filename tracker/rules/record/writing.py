"""The moves that write something down."""

from msgspec.structs import replace

from tracker.rules.core.play import Play
from tracker.rules.core.settings import SETTINGS
from tracker.rules.pools.points import refitted
from tracker.rules.record.events import DiceRolled, Noted, SettingChanged
from tracker.rules.record.moves import ChangeSetting, Note, RollDice
from tracker.rules.roster import members
from tracker.rules.turns import order


def change_setting(play: Play, move: ChangeSetting) -> None:
    settings = replace(play.game.settings, **{SETTINGS[move.name].attribute: move.value})
    play.set(settings=settings)
    play.tell(SettingChanged(move.name, move.value))
    if move.name == "will":
        for creature in play.game.lineup:
            members.warn_of_no_will(play, play.put(refitted(creature, settings)))
    if move.name == "ties" and play.game.fight is None:
        order.place(play, play.game.order)


def roll_dice(play: Play, move: RollDice) -> None:
    roll = play.dice.roll(move.amount)
    play.tell(DiceRolled(str(move.amount), roll.total, roll.faces))


def note(play: Play, move: Note) -> None:
    play.tell(Noted(move.text))
