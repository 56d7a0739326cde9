"""Damage, healing and dying, in words."""

from collections import defaultdict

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
from tracker.view.wording.phrases import all_do, noticed_in_words, subject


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


def _damaged(run: list[Damaged]) -> list[str]:
    """Several blows on one creature are summed, and those who fare alike share a sentence."""
    blows, names = defaultdict(list), defaultdict(list)
    for event in run:
        blows[event.who.id, event.cause].append(event)
    for each in blows.values():
        names[_harm(each), each[-1].health, each[-1].hp].append(subject(each[-1].who))
    sentences = []
    for (harm, health, hp), victims in names.items():
        verb = "are" if victims[1:] else "is"
        state = "" if health in (None, "unhurt", "hurt") else f" and {verb} {health}"
        sentences.append(all_do(victims, "take", f" {harm}{state}{_at(hp)}"))
    return sentences


def _harm(blows: list[Damaged]) -> str:
    notes = noticed_in_words(dict.fromkeys(each for blow in blows for each in blow.noticed))
    if absorbed := sum(blow.absorbed for blow in blows):
        notes.append(f"{absorbed} from temporary HP")
    cause = f" from {blows[0].cause}" if blows[0].cause else ""
    aside = f" ({', '.join(notes)})" if notes else ""
    return f"{sum(blow.amount for blow in blows)}{cause}{aside}"


CROWDS = {Damaged: _damaged}
