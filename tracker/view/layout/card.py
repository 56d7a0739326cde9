"""One creature in full, and the days on which the party's Resolve returns."""

from collections import Counter

from rich.cells import cell_len

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature, SeenEffect
from tracker.rules.core.blocks import NO_BLOCK, Block
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.terms import NO_MODIFIERS
from tracker.rules.core.values import Fields
from tracker.rules.pools.points import RESOLVE, title
from tracker.view.layout.columns import hp_cell
from tracker.view.layout.tags import by_stem, pool_tags
from tracker.view.text import Line, Span, faint, joined, meter, plain, rule, strong, wrap
from tracker.view.wording.phrases import duration, save_kind, time_in_words

_SCORES = {
    "cr": "CR", "hd": "HD", "level": "Level", "ac": "AC", "mod": "Init", "wil": "WIL", "wis": "WIS",
    "cha": "CHA",
}  # fmt: skip
_OWN_SCORES = ("wis", "cha")  # With a block's four they make a row of six.
_SAID_ABOVE = {FIELDS[name].label for name in ("cr", "hd", "legendary", "legendary-resistance")}
_FLAGS = ("hidden", "elite", "nimble", "dead")
_LABEL = 8
_METER = 12


def returns_text(days: tuple[int, ...]) -> str:
    return ", ".join(f"{count} on day {day}" for day, count in Counter(days).items())


def _effect(effect: SeenEffect) -> Line:
    lasting = duration(effect.until, effect.rounds, effect.anchor)
    if effect.seconds and effect.seconds > 60:
        lasting = f"for {time_in_words(effect.seconds)}"
    notes = [f"level {effect.level}" if effect.level else "", lasting]
    if effect.save and effect.save.kind:
        save = f"{save_kind(effect.save.kind)} {effect.save.dc or 'save'}"
        notes = [*(note for note in notes if note != "until a save"), f"{save} ends it"]
    if effect.conc:
        notes.append(f"while {effect.conc} concentrates")
    if effect.ongoing or effect.modifiers != NO_MODIFIERS:
        notes += _workings(effect)
    text = ", ".join(filter(None, notes)) + (" (secret)" if effect.secret else "")
    name = (effect.name, "secret" if effect.secret else "effect")
    return (name, faint(f" {text.strip()}")) if text else (name,)


def _workings(effect: SeenEffect) -> list[str]:
    from tracker.language.writing import damage_text, modifiers_text

    ongoing = f"ongoing {damage_text(effect.ongoing)}"
    is_news = effect.ongoing and ongoing != effect.name
    return [ongoing if is_news else "", modifiers_text(effect.modifiers)]


def _states(creature: SeenCreature) -> list[Line]:
    lines: list[Line] = []
    if creature.death_saves:
        saved, failed = creature.death_saves
        lines.append((plain(f"death saves: {saved} made, "), (f"{failed} failed", "danger")))
    if creature.concentrating:
        lines.append((faint("concentrates on "), (creature.concentrating, "effect")))
    return lines + list(map(_effect, creature.effects))


def summary_line(creature: SeenCreature) -> Line:
    """What its row has no room to spell out."""
    parts = [*_states(creature), *pool_tags(creature.own_pools)]
    if (resolve := creature.pool(RESOLVE)) and resolve.returns:
        parts.append((faint(f"Resolve back: {returns_text(resolve.returns)}"),))
    return (faint(f" {creature.name}: "), *joined(parts, faint("; "))) if parts else ()


def card_lines(creature: SeenCreature, width: int) -> list[Line]:
    fields = dict(creature.fields) | {"ac": creature.ac}
    side = "PC" if creature.pc else "ally" if creature.ally else "foe"
    flags = [name for name in _FLAGS if fields.get(name)]
    rows = [*_meter_rows(creature), *_states(creature), _scores(creature, fields)]
    if creature.block and creature.block != NO_BLOCK:
        rows += _block_rows(creature.block, fields)
    heading = rule((strong(creature.name), faint(f"  {', '.join([side, *flags])}")), width)
    return [heading, *(line for row in rows if row for line in wrap(row, width))]


def _block_rows(block: Block, fields: Fields) -> list[Line]:
    """Its actions come first, since the pane may have no room for the end."""
    from tracker.view.wording.blocks import block_rows

    deeds = {"Usually", *(action.name for action in block.stats.actions)}
    rows = block_rows(block, {name: fields.get(name) for name in _OWN_SCORES if "str" in fields})
    return [
        (strong(f"{label} ") if label in deeds else faint(f"{label} "), plain(text))
        for label, text in sorted(rows, key=lambda row: row[0] not in deeds)
        if label in deeds or label not in _SAID_ABOVE
    ]


def _meter_rows(creature: SeenCreature) -> list[Line]:
    rows: list[Line] = []
    if creature.max_hp or not creature.known or creature.wounds:
        rows.append((_label("HP"), *hp_cell(creature, _METER)))
    figures = len(f"{creature.hp}/{creature.max_hp}") if creature.max_hp else 0
    for name, levels in by_stem(list(creature.pools)):
        if pool := levels.get(0):
            role = "pool" if pool.refill else pool.name
            row: Line = (
                (f"{pool.now}/{pool.size}".ljust(0 if pool.refill else figures) + " ", role),
            )
            row += meter(pool.now, pool.size, _METER, role)
        else:
            pool = levels[min(levels)]
            row = ((" ".join(f"{each.now}/{each.size}" for each in levels.values()), "pool"),)
        refill = faint(f" ({pool.refill})" if pool.refill else "")
        rows.append((_label(title(name)), *row, refill))
    return rows


def _label(text: str) -> Span:
    return faint(f"{text} " + " " * (_LABEL - cell_len(text)))


def _scores(creature: SeenCreature, fields: Fields) -> Line:
    """Every creature has a level, but a monster's means nothing until somebody sets it."""
    if not creature.in_party and fields.get("level") == 1:
        del fields["level"]
    if creature.mod is not None:
        fields["mod"] = creature.mod
    scores = [
        (faint(f"{label} "), plain(f"{value:+}" if name == "mod" else str(value)))
        for name, label in _SCORES.items()
        if (value := fields.get(name)) is not None and not (name in _OWN_SCORES and "str" in fields)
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
