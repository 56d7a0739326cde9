"""The table of commands, which the parser, the hints, the help and the docs all read."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.language.commands import (
    checks,
    effects,
    health,
    house,
    imports,
    library,
    pools,
    record,
    roster,
    time,
    turns,
)
from tracker.language.reader import Reader
from tracker.language.requests import Redo, Request, Undo
from tracker.language.who import read_one, read_several
from tracker.rules.core import limits
from tracker.rules.health.moves import Stabilise
from tracker.rules.record.moves import RollDice
from tracker.rules.roster.moves import Edit, Remove
from tracker.rules.turns.moves import Delay, End, HandTurn, Next, Start, StepIn


class Command(NamedTuple):
    usage: str
    summary: str
    read: Callable[[Reader], Request]

    @property
    def verb(self) -> str:
        return self.usage.split()[0]


# fmt: off
SECTIONS = {
    "Creatures": (
        Command("add [COUNT] NAME [FIELD...]",
                "Add creatures, with a library entry's fields if NAME is one",
                roster.add),
        Command("edit WHO FIELD...", "Change fields; field= clears one, flag=no clears a flag",
                roster.edit),
        Command("remove WHO", "Take off the board", lambda r: Remove(read_several(r))),
        Command("hide WHO", "Hide from the players",
                lambda r: Edit(read_several(r), {"hidden": True})),
        Command("unhide WHO", "Show to the players",
                lambda r: Edit(read_several(r), {"hidden": False})),
    ),
    "The fight": (
        Command("start", "Roll for whoever has no count, and open round 1",
                lambda _: Start()),
        Command("next", "The next turn; outside a fight, a new round", lambda _: Next()),
        Command("end", "End the fight and clear the foes", lambda _: End()),
        Command("init WHO AMOUNT", "Set an initiative count", turns.initiative),
        Command("turn WHO", "Hand over the turn, with no ticks",
                lambda r: HandTurn(read_one(r))),
        Command("move WHO up|down", "Move one place in the order", turns.reorder),
        Command("delay WHO", "Put off a turn", lambda r: Delay(read_one(r))),
        Command("act WHO", "End a delay: step in before the active creature",
                lambda r: StepIn(read_one(r))),
    ),
    "Hit points and effects": (
        Command("damage WHO AMOUNT [half [WHO]]", "One roll serves all targets",
                health.damage),
        Command("heal WHO AMOUNT|full", "Heal, up to the maximum", health.heal),
        Command("stabilise WHO", "A dying PC becomes stable, at no cost",
                lambda r: Stabilise(read_one(r))),
        Command("temp WHO AMOUNT", "Temporary HP; the higher of old and new is kept",
                health.temp_hp),
        Command("effect WHO NAME [ROUNDS | until start|end WHO | save] [secret]",
                "Put on an effect", effects.effect),
        Command("clear WHO NAME", "Take off an effect", effects.clear),
    ),
    "Checks and struggles": (
        Command("check WHO AMOUNT [dc N] [vs WHO] [nat N] [bonus N] [under] [reflect] [for TEXT]",
                "Roll a check; nat is a physical d20's face, and bonus gives odds",
                checks.check),
        Command("reveal WHO [dc N] [lane N]", "Show an open check's outcome",
                checks.reveal),
        Command("extend WHO [lane N] [for TEXT]", "The loser pays 1 Will to roll again next round",
                checks.extend),
        Command("concede WHO [lane N]", "Give way, and lose", checks.concede),
        Command("retry WHO AMOUNT [dc N] [nat N] [lane N]", "A due struggle's next roll",
                checks.retry),
    ),
    "Pools and time": (
        Command("spend WHO USE [POINTS] [DIE... | TEXT]",
                "Spend Resolve, Will or an own pool; roll takes the player's dice",
                house.spend),
        Command("grant WHO POOL [N] [TEXT]", "Give points back",
                lambda r: pools.adjust(r, 1)),
        Command("drain WHO POOL [N] [TEXT]", "Take points away",
                lambda r: pools.adjust(r, -1)),
        Command("pool WHO NAME SIZE [REFILL]", "Give a pool such as spell slots; size 0 removes it",
                pools.set_pool),
        Command("rest short|long [POINTS] [WHO]", "Rest; the party by default", time.rest),
        Command("days N", "Move the calendar", time.days),
        Command("sleep [N] [poor POINTS]", "N days, with a long rest each night",
                time.sleep),
    ),
    "Preparation": (
        Command("define NAME FIELD...", "Put a creature in the library, or update it",
                library.define),
        Command("prepare ENCOUNTER [COUNT] NAME [FIELD...]",
                "Add to a named encounter, away from the board", library.prepare),
        Command("deploy ENCOUNTER", "Add a fresh copy of an encounter to the board",
                library.deploy),
        Command("forget [encounter] NAME", "Remove a library entry or an encounter",
                library.forget),
        Command("import FILE... [--monsters] [--dry-run]", "Read party sheets and monster files",
                imports.import_files),
    ),
    "The record": (
        Command("roll AMOUNT", "Roll dice in the open",
                lambda r: RollDice(r.amount("the roll", -limits.AMOUNT))),
        Command("note TEXT", "A secret note in the log", record.note),
        Command("set NAME VALUE", "Change a setting", record.change_setting),
        Command("undo", "Take back the last action", lambda _: Undo()),
        Command("redo", "Do it again after all", lambda _: Redo()),
        Command("strike N", "Take log entry N out, and keep what came after", record.strike),
    ),
}
# fmt: on

COMMANDS = {command.verb: command for section in SECTIONS.values() for command in section}
