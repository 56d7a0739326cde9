"""What follows a creature's meters: its states, its effects and its own pools."""

import re

from tracker.audience.creatures import SeenCreature, SeenEffect, SeenPool
from tracker.view.text import Line, clip_line, faint, joined, meter, plain, width_of
from tracker.view.wording.phrases import effect_in_brief

_HEALTH_ROLES = {"unhurt": "healthy", "hurt": "healthy", "bloodied": "hurt", "stable": "hurt"}
_NUMBERED = re.compile(r"(.*?[^\W\d_])[ _-]?([1-9])")
_COMMA = faint(", ")
_SHORTEST_CUT = 14  # With less room than this, a tag that does not fit is only counted.
STRUGGLING: Line = (("struggling", "will"),)


def health_role(creature: SeenCreature) -> str:
    if creature.health in ("down", "dead"):
        return "faint"
    return _HEALTH_ROLES.get(creature.health, "danger")


def tags_of(creature: SeenCreature) -> list[Line]:
    """The most pressing first."""
    tags: list[Line] = []
    if creature.known and creature.health in ("dying", "stable", "down", "dead"):
        tags.append(((creature.health, health_role(creature)),))
    successes, failures = creature.death_saves or (0, 0)
    legendary = 0 if creature.known else creature.legendary_spent  # Or else its pool says so.
    states = (
        (failures, f"{failures} failed", "danger"),
        (successes, f"{successes} saved", "healthy"),
        (creature.hidden, "hidden", "secret"),
        (creature.surprised, "surprised", "asking"),
        (creature.delaying, "delaying", "asking"),
        (creature.concentrating, "concentrating", "effect"),
        (legendary, f"legendary: {legendary} spent", "pool"),
    )
    tags += [((text, role),) for applies, text, role in states if applies]
    return [*tags, *map(_effect_tag, creature.effects), *pool_tags(creature.own_pools)]


def _effect_tag(effect: SeenEffect) -> Line:
    text = effect_in_brief(effect)
    return ((f"[{text}]", "secret"),) if effect.secret else ((text, "effect"),)


def by_stem(pools: list[SeenPool]) -> list[tuple[str, dict[int, SeenPool]]]:
    """`slots1` and `slots 2` are levels of `slots`. A pool on its own keeps its whole name."""
    groups: list[tuple[str, dict[int, SeenPool]]] = []
    stems: dict[str, dict[int, SeenPool]] = {}
    for pool in pools:
        found = _NUMBERED.fullmatch(pool.name)
        if not found or int(found[2]) in stems.get(found[1], ()):
            groups.append((pool.name, {0: pool}))
            continue
        if found[1] not in stems:
            groups.append((found[1], stems.setdefault(found[1], {})))
        stems[found[1]][int(found[2])] = pool
    return [
        (stem, levels) if len(levels) > 1 else (only.name, {0: only})
        for stem, levels in groups
        for only in [levels[min(levels)]]
    ]


def pool_tags(pools: list[SeenPool]) -> list[Line]:
    tags: list[Line] = []
    for name, levels in by_stem(pools):
        if pool := levels.get(0):
            pips = meter(pool.now, pool.size, 5, "pool")
            tags.append((plain(f"{name} "), (f"{pool.now} ", "pool"), *pips))
        else:
            left = (str(levels[n].now) if n in levels else "-" for n in range(1, max(levels) + 1))
            tags.append((plain(f"{name} "), (" ".join(left), "pool")))
    return tags


def tag_lines(tags: list[Line], first_width: int, width: int, most_lines: int) -> list[Line]:
    """As many as fit, and then a count of the rest."""
    lines: list[Line] = []
    room = first_width
    while tags:
        if len(lines) + 1 == most_lines:
            return [*lines, _last_line(tags, room)]
        count = _how_many_fit(tags, room) or min(1, len(lines))
        lines.append(clip_line(joined(tags[:count], _COMMA), room))
        tags, room = tags[count:], width
    return lines


def _how_many_fit(tags: list[Line], width: int) -> int:
    used = -2
    for count, tag in enumerate(tags):
        used += width_of(tag) + 2
        if used > width:
            return count
    return len(tags)


def _last_line(tags: list[Line], width: int) -> Line:
    if _how_many_fit(tags, width) == len(tags):
        return joined(tags, _COMMA)
    room = width - len(f" +{len(tags) - 1}") if tags[1:] else width
    count = _how_many_fit(tags, room) or int(room >= _SHORTEST_CUT)
    shown = clip_line(joined(tags[:count], _COMMA), room)
    if count == len(tags):
        return shown
    rest = f" +{len(tags) - count}" if shown else f"+{len(tags)}"
    for words in (f"{rest} more", rest):
        if width_of(shown) + len(words) <= width:
            return (*shown, faint(words))
    return shown
