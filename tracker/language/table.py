"""The table of commands, which the parser, the hints, the help and the docs all read."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.language import who
from tracker.language.commands import (
    attacks,
    checks,
    effects,
    forecast,
    health,
    house,
    imports,
    library,
    pools,
    record,
    rolls,
    roster,
    time,
    turns,
)
from tracker.language.reader import Reader
from tracker.language.requests import Redo, Request, Undo
from tracker.language.who import read_one, read_several
from tracker.rules.health.moves import Stabilise
from tracker.rules.roster.moves import Edit, Remove
from tracker.rules.turns.moves import CheckMorale, Delay, End, HandTurn, Next, StepIn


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
        Command("learn WHO FIELD...", "Give a number that a roll lacks, to its copies too",
                roster.learn),
        Command("remove WHO", "Take off the board", lambda r: Remove(read_several(r))),
        Command("hide WHO", "Hide from the players",
                lambda r: Edit(read_several(r), {"hidden": True})),
        Command("unhide WHO", "Show to the players",
                lambda r: Edit(read_several(r), {"hidden": False})),
    ),
    "The fight": (
        Command("start [surprised WHO]", "Roll for whoever has no count, and open round 1",
                turns.start),
        Command("next [group]", "The next turn, or the next after its copies; else a new round",
                lambda r: Next(r.flag("group"))),
        Command("end", "End the fight and clear the foes", lambda _: End()),
        Command("init WHO AMOUNT", "Set an initiative count; +2 adds to it", turns.initiative),
        Command("turn WHO", "Hand over the turn, with no ticks",
                lambda r: HandTurn(read_one(r))),
        Command("move WHO up|down", "Move one place in the order", turns.reorder),
        Command("delay WHO", "Put off a turn", lambda r: Delay(read_one(r))),
        Command("act WHO", "End a delay: step in before the active creature",
                lambda r: StepIn(read_one(r))),
        Command("morale WHO", "2d6 against morale=, once for each kind",
                lambda r: CheckMorale(who.read_several(r))),
    ),
    "Attacks and saves": (
        Command("attack WHO TARGETS [ACTION] [TOTAL [DAMAGE]] [nat N] [crit] [vs KIND] [each]"
                " [miss half] [HOW...]",
                "With no TOTAL the tracker rolls; HOW is adv dis flat near far mod=+2",
                attacks.attack),
        Command("save WHO KIND [dc] N [DAMAGE] [negates] [by WHO] [HOW...] [or EFFECT]",
                "Foes roll at once, and PCs owe the roll", attacks.save),
        Command("rolled WHO [AMOUNT] [nat N] [HOW...]", "Answer the oldest roll that WHO owes",
                rolls.rolled),
        Command("apply [DAMAGE]", "Apply the waiting lines, as the next move would", rolls.apply),
        Command("amend WHO half|flip|none", "Halve, flip or void a line or an owed roll",
                rolls.amend),
        Command("action WHO NAME attack|save|none ...", "Put an action in a stat block",
                attacks.action),
    ),
    "Hit points and effects": (
        Command("damage WHO DAMAGE [crit] [half [WHO]]", "One roll serves all targets",
                health.damage),
        Command("heal WHO AMOUNT|full", "Heal, up to the maximum", health.heal),
        Command("stabilise WHO", "A dying PC becomes stable, at no cost",
                lambda r: Stabilise(read_one(r))),
        Command("temp WHO AMOUNT", "Temporary HP; the higher of old and new is kept, and 0 clears",
                health.temp_hp),
        Command("effect WHO NAME [DURATION | until start|end WHO] [save [KIND DC]]"
                " [conc [by WHO]] [ongoing DAMAGE [half KIND DC] [end]] [MODIFIER...] [secret]",
                "Put on an effect", effects.effect),
        Command("clear WHO NAME", "Take off an effect, or let go of concentration", effects.clear),
    ),
    "Checks and struggles": (
        Command("check WHO AMOUNT [dc N] [vs WHO] [nat N] [bonus N] [under] [reflect] [for TEXT]",
                "Roll a check; nat is a physical d20's face, and bonus gives odds",
                checks.check),
        Command("reveal WHO [dc N] [lane N]", "Show the outcome of an open check or line",
                checks.reveal),
        Command("extend WHO [lane N] [for TEXT]", "The loser pays 1 Will to roll again next round",
                checks.extend),
        Command("concede WHO [lane N]", "Give way, and lose", checks.concede),
        Command("retry WHO [AMOUNT] [dc N] [nat N] [lane N]", "A due struggle's next roll",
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
        Command("wait DURATION", "Let time pass: 10 min, 8h, 6 turns", time.wait),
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
        Command("forecast [ENCOUNTER]", "Weigh the party against it or the board; GM view only",
                forecast.forecast),
        Command("forget [encounter] NAME", "Remove a library entry or an encounter",
                library.forget),
        Command("import FILE... [--monsters] [--dry-run] [--column FIELD=HEADER] [--encoding NAME]",
                "Read sheets, stat blocks and monster files", imports.import_files),
    ),
    "The record": (
        Command("roll AMOUNT [TEXT] [secret]", "Roll dice", record.roll),
        Command("note TEXT", "A secret note in the log", record.note),
        Command("set NAME VALUE", "Change a setting", record.change_setting),
        Command("undo", "Take back the last action", lambda _: Undo()),
        Command("redo", "Do it again after all", lambda _: Redo()),
        Command("strike N", "Take log entry N out, and keep what came after", record.strike),
    ),
}
# fmt: on

COMMANDS = {command.verb: command for section in SECTIONS.values() for command in section}
