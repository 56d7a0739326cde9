"""What is worth telling of a stretch of the log: its fights and struggles, in order."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tracker.audience.log import SeenEntry
from tracker.rules.checks.events import (
    CheckDropped,
    CheckEnded,
    CheckEvent,
    CheckRolled,
    Extended,
    Revealed,
)
from tracker.rules.core.events import Event, Personal
from tracker.rules.health.events import Damaged, Died, Healed, Regenerated, Stabilised
from tracker.rules.turns.events import FightEnded, RoundBegan
from tracker.view.layout.lanes import roll_in_words
from tracker.view.wording.phrases import subject

_UP = ("unhurt", "hurt", "bloodied")


class Blow(Struct):
    round: int
    who: str
    amount: int
    by: str | None = None


class Twist(Struct):
    """A turn of fortune."""

    entry: int
    round: int
    who: str
    what: str  # fell, died, rose or stabilised
    by: str | None = None


class Fight(Struct):
    entry: int  # Counts the entries that are told, so that it gives no secret one away.
    day: int
    rounds: int = 1
    ended: bool = False
    party: list[str] = []
    foes: list[str] = []
    fell: list[str] = []
    twists: list[Twist] = []
    hardest_blow: Blow | None = None


class Struggle(Struct):
    entry: int
    day: int
    fight: int | None  # The place, from 0, of the fight in which it began.
    who: str
    vs: str | None = None
    purpose: str = ""
    rolls: list[str] = []
    outcome: str = "Still under way."
    extended: bool = False


class Chronicle:
    def __init__(self, oldest_first: Iterable[SeenEntry]) -> None:
        self.fights: list[Fight] = []
        self._checks: dict[int, Struggle] = {}
        self._running: Fight | None = None
        self._fallen: dict[int, str] = {}  # By id: `fell` or `died`, until it is up again.
        self._told = 0
        for entry in oldest_first:
            self._told += bool(entry.events)
            # An entry has the round in which it ended, but lines are applied before that begins.
            begun = [each.round for each in entry.events if isinstance(each, RoundBegan)]
            number = max(1, begun[0] - 1) if begun and begun[0] else entry.round
            for event in entry.events:
                number = event.round if isinstance(event, RoundBegan) else number
                self._take(replace(entry, round=number), event)

    @property
    def struggles(self) -> list[Struggle]:
        return [check for check in self._checks.values() if check.extended]

    def _take(self, entry: SeenEntry, event: Event) -> None:
        if self._running is None and (entry.round or isinstance(event, FightEnded)):
            self._running = Fight(self._told, entry.day)
            self.fights.append(self._running)
            self._fallen.clear()
        if isinstance(event, CheckEvent):
            self._of_a_check(entry, event)
        if fight := self._running:
            fight.rounds = entry.round or fight.rounds
            if isinstance(event, FightEnded):
                fight.rounds, fight.ended, self._running = event.rounds, True, None
            elif isinstance(event, Personal) and event.who.id:
                self._of_a_fighter(fight, event)

    def _of_a_fighter(self, fight: Fight, event: Personal) -> None:
        who = event.who
        side = fight.foes if who.foe else fight.party
        if who.name not in side:
            side.append(who.name)
        hardest = fight.hardest_blow.amount if fight.hardest_blow else 0
        if isinstance(event, Damaged) and event.amount > hardest:
            fight.hardest_blow = Blow(fight.rounds, who.name, event.amount, _source(event))
        if what := self._twist(event):
            by = event.by.name if isinstance(event, Damaged) and event.by else None
            fight.twists.append(Twist(self._told, fight.rounds, who.name, what, by))
        if what in ("fell", "died") and who.name not in fight.fell:
            fight.fell.append(who.name)

    def _twist(self, event: Personal) -> str:
        who, fate = event.who.id, self._fallen.get(event.who.id)
        match event:
            case Died() | Damaged(health="dead") if fate != "died":
                self._fallen[who] = "died"
                return "died"
            case Damaged(health="down" | "dying") if fate != "fell":
                self._fallen[who] = "fell"
                return "fell"
            case Healed(health=health) | Regenerated(health=health) if fate and health in _UP:
                del self._fallen[who]
                return "rose"
            case Stabilised():
                return "stabilised"
        return ""

    def _of_a_check(self, entry: SeenEntry, event: CheckEvent) -> None:
        fight = len(self.fights) - 1 if self._running else None
        new = Struggle(self._told, entry.day, fight, subject(event.who))
        check = self._checks.setdefault(event.check, new)
        match event:
            case CheckRolled(who, _, _, vs, purpose, _, again):
                check.who, check.vs, check.purpose = subject(who), vs.name if vs else None, purpose
                check.extended |= again
            case Revealed(_, _, total, dc, margin, under):
                when = f"Round {entry.round}: " if entry.round else ""
                check.rolls.append(f"{when}{roll_in_words(total, dc, margin, under)}.")
            case Extended(who, _, _, story):
                held = f"held on: {story}" if story else "held on."
                if check.rolls:
                    check.rolls[-1] = f"{check.rolls[-1][:-1]}, and {who.name} {held}"
                else:
                    check.rolls.append(f"{subject(who)} {held}")
                check.extended = True
            case CheckEnded(who, vs=vs):  # One that began as a line may have had no `CheckRolled`.
                check.who, check.vs = subject(who), vs.name if vs else None
                check.outcome = _outcome(event)
            case CheckDropped(is_moot=True):
                check.outcome = "It ended with nothing left at stake."
            case CheckDropped(who):
                check.outcome = f"It ended as {who.name} left play."


def _source(event: Damaged) -> str | None:
    if event.by and event.cause:
        return f"{event.by.name}'s {event.cause}"
    return event.by.name if event.by else event.cause or None


def _outcome(event: CheckEnded) -> str:
    outright = " outright" if event.overwhelmed else ""
    if event.vs is None:
        return f"{subject(event.who)} {'succeeded' if event.won else 'failed'}{outright}."
    winner, loser = (event.who, event.vs) if event.won else (event.vs, event.who)
    falls = f", and the effect fell on {loser.name}" if event.reflect else ""
    return f"{subject(winner)} won{outright}{falls}."
