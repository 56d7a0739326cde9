"""The table of commands, which the parser, the hints, the help and the docs all read."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tracker.language import check_commands, creature_commands, fight_commands, pool_commands
from tracker.language.reader import Reader
from tracker.language.scope import Redo, Request, Strike, Undo
from tracker.language.who import read_one, read_several
from tracker.rules import limits, moves
from tracker.rules.history import SECRET_MARK
from tracker.rules.problems import Mistake, quoted
from tracker.rules.settings import SETTINGS

_LABEL = re.compile(rf"({SECRET_MARK}?)0*([1-9][0-9]{{0,8}})")


class Command(NamedTuple):
    usage: str
    summary: str
    read: Callable[[Reader], Request]

    @property
    def verb(self) -> str:
        return self.usage.split()[0]


def _change_setting(reader: Reader) -> moves.ChangeSetting:
    name = reader.choice("a setting", SETTINGS)
    return moves.ChangeSetting(name, reader.choice(f"a value of {name}", SETTINGS[name].values))


def _strike(reader: Reader) -> Strike:
    reader.offer("the entry's number in the log")
    word = reader.take("the entry")
    if not (label := _LABEL.fullmatch(word.keyword)):
        raise Mistake(f"{quoted(word.text)} is not the number of a log entry, such as 12 or s3.")
    reader.note(f"entry {word.keyword}")
    return Strike(label[1] + label[2])


def _note(reader: Reader) -> moves.Note:
    return moves.Note(reader.text("the note") or reader.take("the note").text)


# fmt: off
SECTIONS = {
    "Creatures": (
        Command("add [COUNT] NAME [FIELD...]",
                "Add creatures, with a library entry's fields if NAME is one",
                creature_commands.add),
        Command("edit WHO FIELD...", "Change fields; field= clears one, flag=no clears a flag",
                creature_commands.edit),
        Command("remove WHO", "Take off the board", lambda r: moves.Remove(read_several(r))),
        Command("hide WHO", "Hide from the players",
                lambda r: moves.Edit(read_several(r), {"hidden": True})),
        Command("unhide WHO", "Show to the players",
                lambda r: moves.Edit(read_several(r), {"hidden": False})),
    ),
    "The fight": (
        Command("start", "Roll for whoever has no count, and open round 1",
                lambda _: moves.Start()),
        Command("next", "The next turn; outside a fight, a new round", lambda _: moves.Next()),
        Command("end", "End the fight and clear the foes", lambda _: moves.End()),
        Command("init WHO AMOUNT", "Set an initiative count", fight_commands.initiative),
        Command("turn WHO", "Hand over the turn, with no ticks",
                lambda r: moves.HandTurn(read_one(r))),
        Command("move WHO up|down", "Move one place in the order", fight_commands.reorder),
        Command("delay WHO", "Put off a turn", lambda r: moves.Delay(read_one(r))),
        Command("act WHO", "End a delay: step in before the active creature",
                lambda r: moves.StepIn(read_one(r))),
    ),
    "Hit points and effects": (
        Command("damage WHO AMOUNT [half [WHO]]", "One roll serves all targets",
                fight_commands.damage),
        Command("heal WHO AMOUNT|full", "Heal, up to the maximum", fight_commands.heal),
        Command("stabilise WHO", "A dying PC becomes stable, at no cost",
                lambda r: moves.Stabilise(read_one(r))),
        Command("temp WHO AMOUNT", "Temporary HP; the higher of old and new is kept",
                fight_commands.temp_hp),
        Command("effect WHO NAME [ROUNDS | until start|end WHO | save] [secret]",
                "Put on an effect", fight_commands.effect),
        Command("clear WHO NAME", "Take off an effect", fight_commands.clear),
    ),
    "Checks and struggles": (
        Command("check WHO AMOUNT [dc N] [vs WHO] [nat N] [bonus N] [under] [reflect] [for TEXT]",
                "Roll a check; nat is a physical d20's face, and bonus gives odds",
                check_commands.check),
        Command("reveal WHO [dc N] [lane N]", "Show an open check's outcome",
                check_commands.reveal),
        Command("extend WHO [lane N] [for TEXT]", "The loser pays 1 Will to roll again next round",
                check_commands.extend),
        Command("concede WHO [lane N]", "Give way, and lose", check_commands.concede),
        Command("retry WHO AMOUNT [dc N] [nat N] [lane N]", "A due struggle's next roll",
                check_commands.retry),
    ),
    "Pools and time": (
        Command("spend WHO USE [POINTS] [DIE... | TEXT]",
                "Spend Resolve, Will or an own pool; roll takes the player's dice",
                pool_commands.spend),
        Command("grant WHO POOL [N] [TEXT]", "Give points back",
                lambda r: pool_commands.adjust(r, 1)),
        Command("drain WHO POOL [N] [TEXT]", "Take points away",
                lambda r: pool_commands.adjust(r, -1)),
        Command("pool WHO NAME SIZE [REFILL]", "Give a pool such as spell slots; size 0 removes it",
                pool_commands.set_pool),
        Command("rest short|long [POINTS] [WHO]", "Rest; the party by default", pool_commands.rest),
        Command("days N", "Move the calendar", pool_commands.days),
        Command("sleep [N] [poor POINTS]", "N days, with a long rest each night",
                pool_commands.sleep),
    ),
    "Preparation": (
        Command("define NAME FIELD...", "Put a creature in the library, or update it",
                creature_commands.define),
        Command("prepare ENCOUNTER [COUNT] NAME [FIELD...]",
                "Add to a named encounter, away from the board", creature_commands.prepare),
        Command("deploy ENCOUNTER", "Add a fresh copy of an encounter to the board",
                creature_commands.deploy),
        Command("forget [encounter] NAME", "Remove a library entry or an encounter",
                creature_commands.forget),
        Command("import FILE... [--monsters] [--dry-run]", "Read party sheets and monster files",
                creature_commands.import_files),
    ),
    "The record": (
        Command("roll AMOUNT", "Roll dice in the open",
                lambda r: moves.RollDice(r.amount("the roll", -limits.AMOUNT))),
        Command("note TEXT", "A secret note in the log", _note),
        Command("set NAME VALUE", "Change a setting", _change_setting),
        Command("undo", "Take back the last action", lambda _: Undo()),
        Command("redo", "Do it again after all", lambda _: Redo()),
        Command("strike N", "Take log entry N out, and keep what came after", _strike),
    ),
}
# fmt: on

COMMANDS = {command.verb: command for section in SECTIONS.values() for command in section}
