"""Owed rolls and lines in words, for the log and the board."""

from collections import defaultdict
from collections.abc import Iterable

from tracker.audience.rolls import SeenRoll
from tracker.rules.core.events import Event
from tracker.rules.core.rolls import HARMFUL
from tracker.rules.rolls.events import Amended, LinesApplied, Rolled
from tracker.view.text import listed
from tracker.view.wording.phrases import noticed_in_words, save_kind, subject

_VERBS = {
    None: "rolls", "hit": "hits", "miss": "misses", "crit": "critically hits", "saved": "makes",
    "failed": "fails",
}  # fmt: skip


def sentence(event: Event) -> str:
    match event:
        case Rolled():
            return f"{owed_text(event) if event.stage == 'owed' else line_text(event)}."
        case LinesApplied():
            return "That stands."
        case Amended(who, "resistance"):
            return f"{who.name} uses Legendary Resistance."
        case Amended(who, how, kind):
            done = {"half": "halves the damage of", "flip": "flips", "none": "voids"}[how]
            return f"The GM {done} {'an attack' if kind == 'attack' else 'a save'} for {who.name}."
    raise NotImplementedError(event)


def save_name(roll: SeenRoll) -> str:
    """Such as `a DEX save against Fire Breath`."""
    if roll.kind == "death":
        return "a death save"
    if roll.kind == "concentration":
        return f"a CON save to keep {roll.action or 'concentrating'}"
    kind = save_kind(roll.vs)
    name = f"{'an' if kind[:1].lower() in ('e', 'i') else 'a'} {kind} save" if kind else "a save"
    about = roll.action or roll.effect
    return f"{name} {'to end' if roll.ends_effect else 'against'} {about}" if about else name


def owed_text(roll: SeenRoll) -> str:
    dc = "" if roll.dc is None else f", DC {roll.dc}"
    return f"{subject(roll.who)} owes {save_name(roll)}{dc}"


def line_text(roll: SeenRoll) -> str:
    verb = f"{'now ' if roll.again else ''}{_VERBS[roll.verdict]}"
    if roll.kind == "attack":
        action = f" with {roll.action}" if roll.action else ""
        deed = f"{verb if roll.verdict else 'attacks'} {roll.victim.name}{action}"
    else:
        deed = f"{verb} {save_name(roll)}"
    figures = f" ({', '.join(parts)})" if (parts := _figures(roll)) else ""
    return f"{subject(roll.who)} {deed}{figures}{_outcome(roll)}"


def _figures(roll: SeenRoll) -> list[str]:
    parts = []
    if roll.total is not None:
        against = (
            roll.dc if roll.dc is not None else save_kind(roll.vs) if roll.kind == "attack" else ""
        )
        parts.append(f"{roll.total} vs {against}" if against != "" else str(roll.total))
    if roll.natural in (1, 20) and roll.natural != roll.total:
        parts.append(f"natural {roll.natural}")
    applied = (*roll.applied, *roll.applied_in_secret)
    return parts + [each for each in applied if roll.verdict != "miss" or each[:4] != "crit"]


def _outcome(roll: SeenRoll) -> str:
    parts = []
    if roll.dealt is not None:
        noticed = f" ({', '.join(words)})" if (words := noticed_in_words(roll.noticed)) else ""
        parts.append(f"{roll.dealt} {listed([*roll.types]) or 'damage'}{noticed}")
    if roll.needs_damage:
        parts.append("damage to come")
    if roll.effect and roll.verdict in HARMFUL:
        if "immune" in roll.noticed:
            parts.append(f"immune to {roll.effect}")
        elif roll.action or roll.kind == "attack":
            parts.append(roll.effect)
    if roll.partial and roll.verdict in HARMFUL:
        parts.append("the book says more")
    return f": {', '.join(parts)}" if parts else ""


def hp_after_text(roll: SeenRoll) -> str:
    return "" if roll.hp_after is None else f"to {roll.hp_after} HP"


def summed_by_target(lines: Iterable[SeenRoll]) -> list[tuple[list[SeenRoll], str]]:
    """Attacks by their target, and saves by what they are against: the lines, and their words."""
    groups = defaultdict(list)
    for line in lines:
        groups[line.victim.id if line.kind == "attack" else save_name(line)].append(line)
    return [(each, _summed(each) if each[1:] else line_text(each[0])) for each in groups.values()]


def _summed(lines: list[SeenRoll]) -> str:
    first, lost = lines[0], [line for line in lines if line.verdict in HARMFUL]
    still_open = sum(line.verdict is None for line in lines)
    rest = f", {still_open} open" if still_open else ""
    if first.kind != "attack":
        names = f": {listed([line.who.name for line in lost])}" if lost else ""
        return f"{len(lost)} of {len(lines)} fail {save_name(first)}{rest}{names}"
    dealt = [line.dealt for line in lines if line.dealt is not None]
    damage = f": {sum(dealt)} damage" if dealt else ""
    return f"{len(lost)} of {len(lines)} attacks hit {first.victim.name}{rest}{damage}"
