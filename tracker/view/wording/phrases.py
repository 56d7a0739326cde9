"""Phrases that the log and the screen share."""

from tracker.audience.viewer import SOMEONE
from tracker.rules.checks.events import CheckEnded
from tracker.rules.core.events import Actor
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.terms import Until
from tracker.rules.core.values import NOBODY, FieldValue
from tracker.rules.pools.points import RESOLVE, WILL, title
from tracker.view.text import counted


def subject(who: Actor) -> str:
    return SOMEONE.title() if who.id == NOBODY else who.name


def field_text(name: str, value: FieldValue) -> str:
    if FIELDS[name].is_flag:
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def duration(until: Until, rounds: int | None, anchor: str | None) -> str:
    if until in ("start", "end"):
        return f"until the {until} of {anchor}'s next turn"
    if until == "rounds":
        return f"for {counted(rounds or 0, 'round')}"
    return "until a save" if until == "save" else ""


def points_of(pool: str, count: int | None) -> str:
    name = title(pool) if pool in (RESOLVE, WILL) else f"of {pool}"
    return name if count is None else f"{count} {name}"


def target(dc: int, under: bool) -> str:
    return f"{'under' if under else 'DC'} {dc}"


def verdict(margin: int, contest: bool) -> str:
    if margin == 0:
        return "just made it"
    if margin > 0:
        return f"{'won' if contest else 'made it'} by {margin}"
    return f"{'lost' if contest else 'missed'} by {-margin}"


def ending(event: CheckEnded) -> str:
    outright = " outright" * event.overwhelmed
    if event.vs is None:
        return f"{subject(event.who)} {'succeeds' if event.won else 'fails'}{outright}."
    winner, loser = (event.who, event.vs) if event.won else (event.vs, event.who)
    falls = f" The effect falls on {loser.name}." * event.reflect
    return f"{subject(winner)} wins{outright} against {loser.name}.{falls}"
