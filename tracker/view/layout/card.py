"""One creature in full, and the days on which the party's Resolve returns."""

from collections import Counter

from rich.cells import cell_len

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature, SeenEffect
from tracker.rules.core.values import Fields
from tracker.rules.pools.points import RESOLVE, title
from tracker.view.layout.columns import hp_cell
from tracker.view.layout.tags import by_stem, pool_tags
from tracker.view.text import Line, Span, faint, joined, meter, plain, rule, strong, wrap
from tracker.view.wording.phrases import duration

_SCORES = {
    "cr": "CR", "hd": "HD", "level": "Level", "ac": "AC", "mod": "Init", "wil": "WIL", "wis": "WIS",
    "cha": "CHA",
}  # fmt: skip
_FLAGS = ("hidden", "elite", "nimble", "dead")
_LABEL = 8
_METER = 12


def returns_text(days: tuple[int, ...]) -> str:
    return ", ".join(f"{count} on day {day}" for day, count in Counter(days).items())


def _effect(effect: SeenEffect) -> Line:
    lasting = duration(effect.until, effect.rounds, effect.anchor)
    if effect.secret:
        lasting += " (secret)"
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
    flags = [name for name in _FLAGS if fields.get(name)]
    rows = [*_meter_rows(creature), _scores(creature, fields), *map(_effect, creature.effects)]
    heading = rule((strong(creature.name), faint(f"  {', '.join([side, *flags])}")), width)
    return [heading, *(line for row in rows if row for line in wrap(row, width))]


def _meter_rows(creature: SeenCreature) -> list[Line]:
    rows: list[Line] = []
    if creature.max_hp or not creature.known or creature.wounds:
        rows.append((_label("HP"), *hp_cell(creature, _METER)))
    figures = len(f"{creature.hp}/{creature.max_hp}") if creature.max_hp else 0
    for name, levels in by_stem(list(creature.pools)):
        if pool := levels.get(0):
            role = "pool" if pool.refill else pool.name
            row: Line = ((f"{pool.now}/{pool.size}".ljust(figures) + " ", role),)
            row += meter(pool.now, pool.size, _METER, role)
        else:
            pool = levels[min(levels)]
            row = ((" ".join(f"{each.now}/{each.size}" for each in levels.values()), "pool"),)
        refill = faint(f"  refill: {pool.refill}" if pool.refill else "")
        rows.append((_label(title(name)), *row, refill))
    return rows


def _label(text: str) -> Span:
    return faint(f"{text} " + " " * (_LABEL - cell_len(text)))


def _scores(creature: SeenCreature, fields: Fields) -> Line:
    """Every creature has a level, but a monster's means nothing until somebody sets it."""
    if not creature.in_party and fields.get("level") == 1:
        del fields["level"]
    scores = [
        (faint(f"{label} "), plain(f"{value:+}" if name == "mod" else str(value)))
        for name, label in _SCORES.items()
        if (value := fields.get(name)) is not None
    ]
    return joined(scores, plain("  "))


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
