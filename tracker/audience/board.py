"""The one projection of the game. Drawing, hints, completion and exports read nothing else."""

from functools import cached_property

from tracker.audience.creatures import SeenCreature, see_creature
from tracker.audience.lanes import SeenLane, see_lane
from tracker.audience.rolls import SeenRoll, see_rolls
from tracker.audience.viewer import Viewer
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Creature, Game
from tracker.rules.core.terms import Terms
from tracker.rules.core.values import Value, name_key
from tracker.rules.pools.points import RESOLVE
from tracker.rules.roster.names import kind_of
from tracker.rules.turns.morale import morale_is_due


class Board(Value, frozen=True, dict=True):
    viewer: Viewer
    day: int
    round: int | None
    settings: Settings
    creatures: tuple[SeenCreature, ...]
    lanes: tuple[SeenLane, ...]
    turn: int | None
    hidden_turn: int | None  # Only on the GM's own screen, so that keys can act on "someone".
    up_next: int | None
    names_seen: tuple[str, ...]
    effects_seen: tuple[str, ...]
    effect_lines: tuple[Terms, ...] = ()
    rolls: tuple[SeenRoll, ...] = ()  # The waiting lines.
    owed: tuple[SeenRoll, ...] = ()
    awaits_counts: bool = False
    chosen: tuple[str, ...] = ()
    is_first_drop: bool = False  # Of a PC, in a campaign whose system was never chosen.
    morale_is_due: bool = False

    @cached_property
    def party(self) -> list[SeenCreature]:
        return [creature for creature in self.creatures if creature.in_party]

    @cached_property
    def party_resolve(self) -> tuple[int, int] | None:
        living = (member for member in self.party if member.health != "dead")
        pools = [pool for member in living if (pool := member.pool(RESOLVE))]
        return (sum(p.now for p in pools), sum(p.size for p in pools)) if pools else None

    def find(self, creature_id: int | None) -> SeenCreature | None:
        return self.creatures[self.rows[creature_id]] if creature_id in self.rows else None

    def copies_of(self, creature: SeenCreature) -> list[SeenCreature]:
        """With itself."""
        kind = kind_of(creature.name, creature.pc, creature.in_party)
        return [c for c in self.creatures if kind_of(c.name, c.pc, c.in_party) == kind]

    @cached_property
    def rows(self) -> dict[int | None, int]:
        """Each creature's place in the order, from 0."""
        return {creature.id: row for row, creature in enumerate(self.creatures)}

    @cached_property
    def by_name(self) -> dict[str, SeenCreature]:
        return {name_key(creature.name): creature for creature in self.creatures}


def project(game: Game, viewer: Viewer) -> Board:
    gm = viewer is Viewer.GM
    visible = [creature for creature in game.lineup if gm or not creature.hidden]
    turn, hidden_turn = game.turn, None
    if game.fight and turn is not None and not viewer.sees(game.creatures[turn]):
        if viewer is Viewer.TABLE:
            turn, hidden_turn = None, turn
        else:
            last = game.fight.last_seen_turn
            still_shown = any(creature.id == last for creature in visible)
            turn = last if still_shown else _up_next(game, visible, None)
    by_lane = sorted(game.checks, key=lambda check: check.lane)
    rolls = see_rolls(game, viewer) if game.rolls else []
    return Board(
        viewer=viewer,
        day=game.day,
        round=game.round,
        settings=game.settings,
        creatures=tuple([see_creature(game, creature, viewer) for creature in visible]),
        lanes=tuple(see_lane(game, check, viewer, turn or hidden_turn) for check in by_lane),
        turn=turn,
        hidden_turn=hidden_turn,
        up_next=_up_next(game, visible, turn) if game.fight else None,
        names_seen=game.names_seen,
        effects_seen=game.effects_seen + (game.effects_secret if gm else ()),
        effect_lines=tuple(each for each in game.effect_lines if _names_only(each, visible)),
        rolls=tuple(roll for roll in rolls if roll.stage != "owed"),
        owed=tuple(roll for roll in rolls if roll.stage == "owed"),
        awaits_counts=bool(game.fight and game.fight.awaits_counts),
        chosen=game.chosen,
        is_first_drop=game.drops == 1 and "system" not in game.chosen,
        morale_is_due=morale_is_due(game),
    )


def _names_only(terms: Terms, visible: list[Creature]) -> bool:
    named = {whom for whom in (terms.anchor, terms.conc) if isinstance(whom, int)}
    return not named or named <= {creature.id for creature in visible}


def _up_next(game: Game, visible: list[Creature], turn: int | None) -> int | None:
    for creature in visible:
        waiting = game.clock not in (creature.acted, creature.delayed) and creature.id != turn
        if waiting and creature.able and not creature.surprised:
            return creature.id
    if game.settings.initiative != "d20":
        return None  # The next round's order is not rolled yet.
    return next((creature.id for creature in visible if creature.able), None)
