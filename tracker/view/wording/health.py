"""Damage, healing and dying, in words."""

from collections import defaultdict
from collections.abc import Iterator

from tracker.rules.core.events import Event
from tracker.rules.health.events import (
    Damaged,
    Died,
    GainedTempHp,
    Healed,
    Regenerated,
    Stabilised,
    Tallied,
)
from tracker.view.wording.phrases import noticed_in_words, subject


def sentence(event: Event) -> str:
    match event:
        case Healed(who, amount, health, hp):
            healed = "is healed" if amount is None else f"heals {amount}"
            way_back = " To bring them back, edit dead=no." if health == "dead" else ""
            return f"{who.name} {healed} and is {health}{_at(hp)}.{way_back}"
        case Regenerated(who, amount, health, hp):
            healed = "mends" if amount is None else f"regenerates {amount}"
            return f"{who.name} {healed} and is {health}{_at(hp)}."
        case Stabilised(who):
            return f"{who.name} is stable."
        case Tallied(who, successes, failures):
            return f"{who.name}'s death saves: {successes} made, {failures} failed."
        case GainedTempHp(who, temp_hp):
            return f"{who.name} has {temp_hp or 'no'} temporary HP."
        case Died(who):
            return f"{who.name} is dead."
    raise NotImplementedError(event)


def _at(hp: int | None) -> str:
    return "" if hp is None else f", at {hp} HP"


def _damaged(run: list[Damaged]) -> Iterator[str]:
    """Several blows on one creature are summed."""
    by_victim = defaultdict(list)
    for event in run:
        by_victim[event.who.id, event.cause].append(event)
    for blows in by_victim.values():
        last, absorbed = blows[-1], sum(blow.absorbed for blow in blows)
        notes = noticed_in_words(dict.fromkeys(each for blow in blows for each in blow.noticed))
        if absorbed:
            notes.append(f"{absorbed} from temporary HP")
        cause = f" from {last.cause}" if last.cause else ""
        aside = f" ({', '.join(notes)})" if notes else ""
        state = "" if last.health in (None, "unhurt", "hurt") else f" and is {last.health}"
        amount = sum(blow.amount for blow in blows)
        yield f"{subject(last.who)} takes {amount}{cause}{aside}{state}{_at(last.hp)}."


CROWDS = {Damaged: _damaged}
