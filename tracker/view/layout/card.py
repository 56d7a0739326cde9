"""One creature in full, and the days on which the party's Resolve returns."""

from collections import Counter

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature, SeenEffect
from tracker.rules.core.fields import FIELDS
from tracker.rules.pools.points import RESOLVE, title
from tracker.view.layout.columns import hp_cell
from tracker.view.layout.tags import pool_tags
from tracker.view.text import Line, faint, fit, joined, meter, plain, rule, strong, wrap
from tracker.view.wording.phrases import duration

_SCORES = {"level": "Level", "ac": "AC", "mod": "Init", "wil": "WIL", "wis": "WIS", "cha": "CHA"}
_LABEL = 9


def returns_text(days: tuple[int, ...]) -> str:
    return ", ".join(f"{count} on day {day}" for day, count in Counter(days).items())


def _effect(effect: SeenEffect) -> Line:
    lasting = duration(effect.until, effect.rounds, effect.anchor) + " (secret)" * effect.secret
    name = (effect.name, "secret" if effect.secret else "effect")
    return (name, faint(f" {lasting.strip()}")) if lasting else (name,)


def summary_line(creature: SeenCreature) -> Line:
    """What its row has no room to spell out."""
    parts = [*map(_effect, creature.effects), *pool_tags(creature.own_pools)]
    if (resolve := creature.pool(RESOLVE)) and resolve.returns:
        parts.append((faint(f"Resolve back: {returns_text(resolve.returns)}"),))
    return (faint(f" {creature.name}: "), *joined(parts, faint("; "))) if parts else ()


def card_lines(creature: SeenCreature, width: int) -> list[Line]:
    fields = dict(creature.fields) | {"ac": creature.ac}
    side = "PC" if creature.pc else "ally" if creature.ally else "foe"
    flags = [n for n in fields if FIELDS[n].is_flag and n not in ("pc", "ally")]
    rows: list[Line] = []
    if creature.max_hp or not creature.known or creature.wounds:
        rows.append((faint("HP".ljust(_LABEL)), *hp_cell(creature, 10)))
    for pool in creature.pools:
        role = "pool" if pool.refill else pool.name
        refill = f"  refill: {pool.refill}" if pool.refill else ""
        rows.append(
            (
                faint(fit(title(pool.name), _LABEL - 1) + " "),
                *meter(pool.now, pool.size, 10, role),
                plain(f"{' ' * bool(pool.size)}{pool.now}/{pool.size}"),
                faint(refill),
            )
        )
        if pool.returns:
            rows.append((faint("back".ljust(_LABEL)), plain(returns_text(pool.returns))))
    scores = [
        (faint(f"{label} "), plain(f"{value:+}" if name == "mod" else str(value)))
        for name, label in _SCORES.items()
        if isinstance(value := fields.get(name), int)
    ]
    rows += filter(None, [joined(scores, plain("  ")), *map(_effect, creature.effects)])
    heading = rule((strong(creature.name), faint(f"  {', '.join([side, *flags])}")), width)
    return [heading, *(line for row in rows for line in wrap(row, width))]


def party_resolve_rows(board: Board) -> list[Line]:
    pools = [(member.name, pool) for member in board.party if (pool := member.pool(RESOLVE))]
    return [
        (
            plain(f"{name} "),
            (f"{pool.now}/{pool.size}", "resolve"),
            faint(f"  back: {returns_text(pool.returns)}"),
        )
        for name, pool in pools
        if pool.returns
    ]
