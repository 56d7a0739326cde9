"""The limits on spending. The spend menu asks the same `objection` that a spend must pass."""

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Limit, Refusal, quoted
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import FRESH, Creature, Game
from tracker.rules.house.events import Spent
from tracker.rules.house.moves import Spend
from tracker.rules.house.uses import RESOLVE_A_ROUND, USES, Use
from tracker.rules.pools.points import RESOLVE, report, shift, shortfall, title


def in_play(use: Use, settings: Settings) -> bool:
    return settings.uses_resolve if use.pool == RESOLVE else settings.uses_will


def rule_is_off(pool: str) -> Refusal:
    return Refusal(f"{title(pool)} is off in this campaign. See: set rules")


def is_dead(who: Creature) -> Limit | None:
    return Limit("is dead.", who, brief="dead") if who.dead else None


def objection(game: Game, who: Creature, use: Use, points: int) -> Refusal | None:
    if not in_play(use, game.settings):
        return rule_is_off(use.pool)
    return (
        is_dead(who)
        or (use.obstacle(game, who) if use.obstacle else None)
        or _round_limit(game, who, use, points)
        or shortfall(who, game.settings, use.pool, points)
    )


def _counts_as(kind: str, settings: Settings) -> str:
    return "special" if kind == "defence" and settings.defense == "special" else kind


def _occasion(game: Game, use: Use) -> str:
    """A turn that is interrupted and resumes is still the same turn."""
    return f"{use.name} {game.turn}" if use.once_a == "turn" else use.name


def _round_limit(game: Game, who: Creature, use: Use, points: int) -> Limit | None:
    used, kind = who.allowance, _counts_as(use.kind, game.settings)
    kinds = {_counts_as(each, game.settings) for each in used.kinds}
    left = max(0, RESOLVE_A_ROUND - used.resolve)
    if use.pool == RESOLVE and points > left:
        reason = f"has used {used.resolve} Resolve this round; the limit is {RESOLVE_A_ROUND}."
        brief = f"{left} left this round"
    elif kind == "special" and "roll" in kinds:
        reason, brief = "added to a roll this round, so no special action.", "added to a roll"
    elif kind == "roll" and "special" in kinds:
        reason, brief = "took a special action this round, so cannot add to a roll.", "took special"
    elif _occasion(game, use) in used.uses:
        period = use.once_a if game.fight else "round"
        reason = f"has used {use.label.lower()} already: once a {period}."
        brief = f"once a {period}"
    else:
        return None
    return Limit(reason, who, private=True, brief=brief)


def spend(play: Play, move: Spend) -> None:
    who = play.get(move.who)
    use = USES.get(move.use)
    if use is None:
        _spend_own_pool(play, who, move)
        return
    play.enforce(objection(play.game, who, use, move.points))
    paid = -shift(play, who.id, use.pool, -move.points)
    used = who.allowance
    allowance = replace(
        used,
        resolve=used.resolve + (move.points if use.pool == RESOLVE else 0),
        kinds=tuple(sorted({*used.kinds, use.kind})),
        uses=(*used.uses, _occasion(play.game, use)) if use.once_a else used.uses,
    )
    who = play.change(who.id, allowance=allowance)
    back_on = who.returns[-1] if use.pool == RESOLVE and paid else None
    spent = Spent(actor(who), use.name, paid, move.text, back_on=back_on)
    before_its_effects = len(play.events)
    if use.effect:
        spent = use.effect(play, who, move, spent)
    play.events.insert(before_its_effects, spent)


def _spend_own_pool(play: Play, who: Creature, move: Spend) -> None:
    play.enforce(is_dead(who))
    if problem := shortfall(who, play.game.settings, move.use, move.points):
        problem.vague = f"has no use called {quoted(move.use)}, or cannot use it now."
        play.enforce(problem)
    moved = shift(play, who.id, move.use, -move.points)
    report(play, who.id, move.use, "use", moved, move.text)


def renew_allowances(play: Play) -> None:
    for creature in play.game.lineup:
        if creature.allowance != FRESH:
            play.change(creature.id, allowance=FRESH)
