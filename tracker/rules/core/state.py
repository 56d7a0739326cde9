"""What a campaign is at one moment.

A field that can be None defaults to None, because history patches use null to mean "absent".
"""

from typing import Literal

from tracker.rules.core.blocks import NO_BLOCK, Block
from tracker.rules.core.notation import Amount
from tracker.rules.core.rolls import Roll
from tracker.rules.core.settings import Settings
from tracker.rules.core.terms import NO_MODIFIERS, Modifiers, Ongoing, Save, Terms, Until
from tracker.rules.core.values import Fields, Value, modifier

Health = Literal["unhurt", "hurt", "bloodied", "dying", "stable", "down", "dead"]
Stage = Literal["open", "offer", "locked", "due"]


class OwnPool(Value, frozen=True):
    name: str
    size: int
    refill: str = "never"
    spent: int = 0
    returns: tuple[int, ...] = ()  # With the refill `week`, the day on which each point is back.
    shown: bool = False  # The table has seen the action that it pays for.


class Effect(Value, frozen=True):
    name: str
    until: Until = "removed"
    anchor: int | None = None  # Whose turn ends it. None is the top of the round.
    expires: int | None = None  # On the game's clock.
    awaits_delayer: bool = False  # If its anchor steps in, it ends a round sooner.
    awaits_foes: bool = False  # It does not end in a round before the other side has acted.
    by_time: bool = False  # Given in minutes or longer, so a new length of round rescales it.
    secret: bool = False
    secret_end: bool = False  # It was to end with the turn of a hidden creature that has left.
    level: int = 0
    save: Save | None = None
    conc: int | None = None
    source: int | None = None  # Who put it on.
    ongoing: Ongoing | None = None
    modifiers: Modifiers = NO_MODIFIERS


class Focus(Value, frozen=True):
    """What a creature concentrates on, and the turn in which it began."""

    name: str
    clock: int
    turn: int | None = None


class Allowance(Value, frozen=True):
    """What a creature has used of this round's limits."""

    resolve: int = 0
    kinds: tuple[str, ...] = ()
    uses: tuple[str, ...] = ()
    has_rolled: bool = False  # Outside a fight, its next roll begins a new round for it.
    no_d20: bool = False  # Its last check was made with other dice.


FRESH = Allowance()


class Creature(Value, frozen=True):
    id: int
    name: str
    pc: bool = False
    ally: bool = False
    hidden: bool = False
    elite: bool = False
    nimble: bool = False
    dead: bool = False
    level: int = 1
    max_hp: int | None = None
    ac: int | None = None
    init: int | float | None = None
    mod: int | None = None
    wil: int | None = None
    wis: int | None = None
    cha: int | None = None
    resolve_size: int | None = None
    will_size: int | Literal["auto"] | None = None
    block: Block = NO_BLOCK

    wounds: int = 0
    temp_hp: int = 0
    stable: bool = False
    returns: tuple[int, ...] = ()  # The day on which each spent point of Resolve is back.
    will_spent: int = 0
    pools: tuple[OwnPool, ...] = ()
    effects: tuple[Effect, ...] = ()
    allowance: Allowance = FRESH
    rested: bool = False
    newest_check: int | None = None
    death_successes: int = 0
    death_failures: int = 0
    regen_stopped: bool = False
    surprised: bool = False
    last_target: int | None = None

    # The clock at which its turn last began, last ended, and was put off.
    began: int = 0
    acted: int = 0
    delayed: int = 0

    @property
    def hp(self) -> int | None:
        return None if self.max_hp is None else self.max_hp - self.wounds

    @property
    def is_up(self) -> bool:
        return not self.dead and (self.max_hp is None or self.wounds < self.max_hp)

    @property
    def init_mod(self) -> int | None:
        dex = self.block.number("dex")
        return self.mod if self.mod is not None or dex is None else modifier(dex)

    @property
    def in_party(self) -> bool:
        return self.pc or self.ally

    @property
    def secretive(self) -> bool:
        """Whether players may not know its numbers."""
        return self.hidden or not self.in_party

    @property
    def health(self) -> Health:
        if self.dead:
            return "dead"
        if self.max_hp is not None and self.wounds >= self.max_hp:
            return "down" if not self.pc else "stable" if self.stable else "dying"
        if self.max_hp is not None and self.wounds * 2 >= self.max_hp:
            return "bloodied"
        return "hurt" if self.wounds else "unhurt"

    @property
    def able(self) -> bool:
        return self.health not in ("down", "dead")


class PaidRoll(Value, frozen=True):
    """An earlier roll of a struggle, and who paid to go on."""

    total: int
    dc: int
    margin: int
    by_roller: bool
    round: int | None = None


class Check(Value, frozen=True):
    id: int
    lane: int
    who: int
    total: int
    rolled_at: int
    stage: Stage = "open"
    vs: int | None = None
    base_dc: int | None = None
    bonus: int | None = None
    round: int | None = None
    under: bool = False
    reflect: bool = False
    purpose: str = ""
    story: str = ""
    paid: tuple[PaidRoll, ...] = ()
    no_d20: bool = False
    stakes: int | None = None  # The roll that it holds.

    @property
    def sign(self) -> int:
        return -1 if self.under else 1

    @property
    def penalty(self) -> int:
        """Only the last margin carries: it does not add up over rounds."""
        return self.paid[-1].margin if self.paid else 0

    @property
    def dc(self) -> int | None:
        return None if self.base_dc is None else self.base_dc - self.sign * self.penalty

    @property
    def margin(self) -> int | None:
        return None if self.dc is None else self.sign * (self.total - self.dc)

    @property
    def loser(self) -> int | None:
        margin = self.margin
        return None if margin is None else self.who if margin < 0 else self.vs


class Fight(Value, frozen=True):
    round: int = 0
    turn: int | None = None
    last_seen_turn: int | None = None  # Where the players' marker waits during a hidden turn.
    awaits_counts: bool = False  # The round has its number, but the clock has not moved yet.
    keeps_to: dict[str, str] = {}  # `melee` or `ranged`, for each kind of creature.
    # The fallen foes that are off the board already, and how many had fallen at the last `morale`.
    xp_removed: int = 0
    fallen_removed: int = 0
    morale_at: int = 0


class Game(Value, frozen=True):
    day: int = 1
    clock: int = 1  # Counts every round, in a fight or not.
    settings: Settings = Settings()
    creatures: dict[int, Creature] = {}
    order: tuple[int, ...] = ()
    fight: Fight | None = None
    checks: tuple[Check, ...] = ()  # The newest roll is last.
    rolls: tuple[Roll, ...] = ()  # Likewise.
    focus: dict[int, Focus] = {}  # By who concentrates.
    save_levels: dict[str, str] = {}  # The saves that were given for each, as in the field.
    chosen: tuple[str, ...] = ()  # Which of `system` and `rules` the GM has ever set.
    drops: int = 0  # Of PCs while no system was chosen, counted as far as 2.
    copy_numbers: dict[str, int] = {}
    left_unseen: tuple[int, ...] = ()  # Ids that the log must go on hiding.
    names_seen: tuple[str, ...] = ()
    effects_seen: tuple[str, ...] = ()
    effects_secret: tuple[str, ...] = ()
    effect_lines: tuple[Terms, ...] = ()  # The last public use of each name, newest first.

    @property
    def lineup(self) -> list[Creature]:
        return [self.creatures[creature_id] for creature_id in self.order]

    @property
    def turn(self) -> int | None:
        return self.fight.turn if self.fight else None

    @property
    def round(self) -> int | None:
        return self.fight.round if self.fight else None

    def is_locked(self, creature_id: int) -> bool:
        """In a struggle that was paid for."""
        return any(check.paid and creature_id in (check.who, check.vs) for check in self.checks)


class Template(Value, frozen=True):
    """A creature on paper: in a command, the library, an encounter or an imported file."""

    name: str
    fields: Fields = {}  # A creature's own. `template_of` puts the others in the block.
    count: int = 1
    pools: tuple[OwnPool, ...] = ()
    current_hp: int | None = None
    block: Block = NO_BLOCK
    count_dice: str = ""  # In place of `count`, rolled as it joins the board.

    @property
    def how_many(self) -> Amount:
        return self.count_dice or self.count

    @property
    def all_fields(self) -> Fields:
        return self.fields | self.block.stats.fields


class Encounter(Value, frozen=True):
    name: str
    templates: tuple[Template, ...] = ()


class Library(Value, frozen=True):
    """Both tables are keyed by `name_key`."""

    monsters: dict[str, Template] = {}
    encounters: dict[str, Encounter] = {}


NO_LIBRARY = Library()
