"""The uses of Resolve and Will. The parser, the limits, the menu and the help all read `USES`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tracker.rules.core import limits
from tracker.rules.core.kinds import MENTAL
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Mistake
from tracker.rules.core.rolls import HARMFUL, Roll
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Check, Creature, Effect, Game
from tracker.rules.core.terms import Modifiers
from tracker.rules.effects import timing
from tracker.rules.effects.conditions import armor_change
from tracker.rules.effects.putting import attach
from tracker.rules.health.dying import stabilised
from tracker.rules.house.events import Spent
from tracker.rules.house.moves import Spend
from tracker.rules.pools.points import RESOLVE, WILL, find_pool, report, shift

RESOLVE_A_ROUND = 3
LEVELS_A_DIE = 7


class Use(NamedTuple):
    name: str
    key: str
    label: str
    reminder: str  # For the menu: what the tracker cannot check.
    summary: str
    pool: str = RESOLVE
    kind: Literal["roll", "special", "defence", "mutation", "will"] = "special"
    cost: int = 1
    most: int = 1  # The most points that one spend takes.
    once_a: Literal["round", "turn"] | None = None
    takes: Literal["nothing", "dice", "pool", "text"] = "nothing"
    obstacle: Callable[[Game, Creature], Limit | None] | None = None
    preview: Callable[[Settings, Creature, int], str] | None = None
    effect: Callable[[Play, Creature, Spend, Spent], Spent] | None = None

    @property
    def price(self) -> str:
        if self.most == self.cost:
            return str(self.cost)
        return f"{self.cost}+" if self.most == limits.POINTS else f"{self.cost}-{self.most}"


def dice_a_point(creature: Creature) -> int:
    return max(1, -(-creature.level // LEVELS_A_DIE))


def open_check(game: Game, creature_id: int) -> Check | None:
    newest_first = reversed(game.checks)
    return next((c for c in newest_first if c.who == creature_id and c.stage == "open"), None)


def open_line(game: Game, creature_id: int) -> Roll | None:
    """Its newest. Of several attacks made at once, the lowest."""
    lines = [roll for roll in game.rolls if roll.who == creature_id and roll.stage == "open"]
    if not lines:
        return None
    newest = lines[-1]
    together = [r for r in lines if r is newest or (r.volley and r.volley == newest.volley)]
    return min(together, key=lambda roll: roll.total or 0)


def _no_roll_to_raise(game: Game, who: Creature) -> Limit | None:
    if open_line(game, who.id):
        return None
    check = open_check(game, who.id)
    if check.no_d20 if check else who.allowance.no_d20:
        return Limit("rolled no d20, and Resolve adds to a d20.", who, brief="not a d20")
    revealed = any(roll.is_line and roll.who == who.id for roll in game.rolls) or any(
        each.id == who.newest_check and each.stage == "offer" and each.rolled_at == game.clock
        for each in game.checks
    )
    if revealed and not check:
        return Limit("cannot add to a roll that is revealed.", who, brief="already revealed")
    return None


def _has_no_full_attack(game: Game, who: Creature) -> Limit | None:
    if not who.is_up:
        reason = f"is {who.health}, and has no full attack."
        return Limit(reason, who, private=who.hidden, brief=who.health)
    if game.is_locked(who.id):
        return Limit("is locked in a struggle, and has no full attack.", who, brief="in a struggle")
    return None


def _best_of_d6(play: Play, who: Creature, move: Spend, each: int) -> tuple[int, tuple[int, ...]]:
    """The sum of the best of `each` d6 for every point, and the faces that made it."""
    points = move.points
    faces = move.faces or tuple(play.dice.faces(points * each, 6))
    if len(faces) == 1 and points > 1:
        if not points <= faces[0] <= 6 * points:
            raise Mistake(f"{points} dice come to {points} to {6 * points}, not {faces[0]}.")
        return faces[0], ()
    if impossible := [face for face in faces if not 1 <= face <= 6]:
        raise Mistake(f"A d6 cannot show {impossible[0]}.")
    if len(faces) == points:
        return sum(faces), faces
    if len(faces) != points * each:
        forms = "their sum or each die" if each == 1 else "the sum, the kept dice or every die"
        reason = f"rolls {points * each}d6 here, not {len(faces)}: give {forms}."
        raise Mistake(reason, who, private=True)
    return sum(max(faces[first : first + each]) for first in range(0, len(faces), each)), faces


def _preview_roll(_: Settings, who: Creature, points: int) -> str:
    each = dice_a_point(who)
    return f"+{points}d6" if each == 1 else f"+{points} x best of {each}d6"


def _add_to_roll(play: Play, who: Creature, move: Spend, spent: Spent) -> Spent:
    bonus, faces = _best_of_d6(play, who, move, dice_a_point(who))
    if line := open_line(play.game, who.id):
        total = (line.total or 0) + bonus
        play.put_roll(replace(line, total=total))
        return replace(spent, result=bonus, faces=faces, total=total)
    check = open_check(play.game, who.id)
    if check is None:
        return replace(spent, result=bonus, faces=faces)
    raised = replace(check, total=check.total + check.sign * bonus)
    play.set(checks=tuple(raised if other is check else other for other in play.game.checks))
    return replace(spent, result=check.sign * bonus, faces=faces, total=raised.total)


def _top_up_own_pool(play: Play, who: Creature, move: Spend, spent: Spent) -> Spent:
    pool = find_pool(who, play.game.settings, move.text)
    if pool is None or pool.name in (RESOLVE, WILL):
        return spent
    if pool.now == pool.size:
        if move.use == "mutation":  # The points improve the power instead.
            return spent
        play.enforce(Limit(f"has all of {pool.name} already.", who, private=True))
    report(play, who.id, pool.name, "resolve", shift(play, who.id, pool.name, 1))
    return replace(spent, text="")


def _not_dying(_: Game, who: Creature) -> Limit | None:
    if who.health == "dying":
        return None
    return Limit("is not dying.", who, private=True, brief="not dying")


def _stabilise(play: Play, who: Creature, _: Spend, spent: Spent) -> Spent:
    if who.health == "dying":
        play.put(stabilised(who, play.game.settings))
    return spent


def _defence(who: Creature) -> int:
    return 6 if who.nimble else 4


def _preview_defence(settings: Settings, who: Creature, _: int) -> str:
    return f"AC {armor_change(settings, _defence(who)):+} if defensive"


def _defend(play: Play, who: Creature, _: Spend, spent: Spent) -> Spent:
    game = play.game
    # Where the order is rolled anew, its next turn may come before any foe's.
    awaits_foes = game.settings.initiative != "d20" and not timing.foes_are_still_to_act(game, who)
    better = Modifiers(ac=_defence(who))
    defending = Effect("defending", "start", awaits_foes=awaits_foes, modifiers=better)
    attach(play, who.id, timing.until_next_turn_of(game, who, defending))
    return replace(spent, result=armor_change(game.settings, _defence(who)))


def _by_sixths(wil: int, points: int) -> int:
    return wil + max(points, wil * points // 6)


def _preview_mental(settings: Settings, who: Creature, points: int) -> str:
    if settings.mental == "d6":
        return "WIL +1d6 a point"
    if who.wil is None:
        return "WIL +1/6 a point"
    return f"WIL {who.wil} to {_by_sixths(who.wil, points)}"


def _raise_wil(play: Play, who: Creature, move: Spend, spent: Spent) -> Spent:
    if play.game.settings.mental == "d6":
        rise, faces = _best_of_d6(play, who, move, 1)
        spent = replace(spent, faces=faces or (rise,))
    elif move.faces:
        raise Mistake("Mental defence rolls no dice, unless you: set mental d6")
    else:
        rise = _by_sixths(who.wil or 0, move.points) - (who.wil or 0)
    lines = [r for r in play.game.rolls if r.is_line and r.vs == MENTAL and r.other == who.id]
    for line in ([each for each in lines if each.verdict in HARMFUL] or lines)[-1:]:
        play.put_roll(replace(line, raised_wil=line.raised_wil + rise))
    return spent if who.wil is None else replace(spent, result=who.wil + rise)


# fmt: off
USES = {use.name: use for use in (
    Use("roll", "123", "Add to a roll", "before the reveal",
        "+1d6 a point to a d20 roll, before the reveal",
        kind="roll", most=RESOLVE_A_ROUND, takes="dice",
        obstacle=_no_roll_to_raise, preview=_preview_roll, effect=_add_to_roll),
    Use("attack", "a", "Extra attack", "in a full attack",
        "one extra attack in a full attack, once a round", once_a="round",
        obstacle=_has_no_full_attack),
    Use("ability", "c", "Class ability", "one more daily use",
        "one more use of a per-day class ability", takes="pool", effect=_top_up_own_pool),
    Use("boost", "b", "Spell boost", "+2 caster level",
        "+2 caster level for one spell, before casting"),
    Use("recall", "r", "Spell recall", "a spell just cast",
        "keep the spell just cast, or cast without a slot", takes="pool", effect=_top_up_own_pool),
    Use("stable", "s", "Stabilise", "stops dying",
        "a dying creature becomes stable", obstacle=_not_dying, effect=_stabilise),
    Use("defense", "d", "Boost defence", "if defensive",
        "fighting defensively: AC better by 4 (nimble: 6)",
        kind="defence", once_a="round", preview=_preview_defence, effect=_defend),
    Use("mental", "m", "Mental defence", "one mental attack",
        "WIL up a sixth a point against one mental attack",
        kind="defence", most=RESOLVE_A_ROUND, takes="dice",
        preview=_preview_mental, effect=_raise_wil),
    Use("mutation", "u", "Mutation", "1 to 3 Resolve",
        "activate or improve a mutation or power",
        kind="mutation", most=RESOLVE_A_ROUND, takes="text", effect=_top_up_own_pool),
    Use("action", "x", "Extra action", "2 Will",
        "one extra action, once a turn", pool=WILL, kind="will", cost=2, most=2, once_a="turn"),
    Use("grit", "g", "Grit", "1 Will or more",
        "a cinematic moment", pool=WILL, kind="will", most=limits.POINTS, takes="text"),
)}
# fmt: on


def checked_pool_name(text: str) -> str:
    """An own pool is spent by name, so it cannot share one with a use."""
    name = limits.checked_name(text)
    if name.casefold() in (*USES, RESOLVE, WILL):
        raise Mistake(f"A pool cannot be called {name}: that word is taken.")
    return name
