"""Phrases that the log and the screen share."""

from collections.abc import Iterable

from tracker.audience.creatures import SeenEffect
from tracker.audience.viewer import SOMEONE
from tracker.rules.checks.events import CheckEnded
from tracker.rules.core.events import Actor
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.kinds import DEFENCES, MENTAL, SCORES
from tracker.rules.core.rolls import Noticed
from tracker.rules.core.terms import Until
from tracker.rules.core.values import FieldValue
from tracker.rules.pools.points import RESOLVE, WILL, title
from tracker.view.text import counted, listed

MOST_FACES = 24
_LONG_UNITS = (("day", "d", 86_400), ("hour", "h", 3_600), ("minute", "m", 60))


def subject(who: Actor) -> str:
    return SOMEONE.title() if who.name == SOMEONE else who.name


def all_do(names: list[str], verb: str, rest: str = "") -> str:
    return f"{listed(names)} {verb}{'s' if len(names) == 1 else ''}{rest}."


def closing_with(text: str) -> str:
    if not text:
        return "."
    return f": {text}" if text[-1] in ".!?" else f": {text}."


def faces_of(faces: tuple[int, ...]) -> str:
    return f" (rolled {' '.join(map(str, faces))})" if 1 < len(faces) <= MOST_FACES else ""


def time_in_words(seconds: int) -> str:
    """In its two largest units."""
    parts = []
    for unit, _, length in (*_LONG_UNITS, ("second", "s", 1)):
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(counted(count, unit))
    return " ".join(parts[:2])


def time_left(effect: SeenEffect) -> str:
    """For the board: rounds up to a minute, and then `10m`, `8h` or `3d`, rounded up."""
    seconds = effect.seconds or 0
    if seconds <= 60:
        return str(effect.rounds or "")
    _, mark, length = next(
        (each for each in _LONG_UNITS if seconds > 1.5 * each[2]), _LONG_UNITS[-1]
    )
    return "1h" if seconds == 3_600 else f"{-(-seconds // length)}{mark}"


def effect_in_brief(effect: SeenEffect) -> str:
    """Such as `bless 9`, `held (WIS 14)` or `exhaustion level 2`."""
    words = [effect.name, f"level {effect.level}" if effect.level else "", time_left(effect)]
    if effect.save and effect.save.kind:
        words.append(f"({save_kind(effect.save.kind)} {effect.save.dc or 'save'})")
    elif effect.save or effect.until == "save":
        words.append("(save)")
    return " ".join(filter(None, words))


def save_kind(kind: str) -> str:
    return kind.upper() if kind in (*SCORES, MENTAL) else kind.title() if kind in DEFENCES else kind


def noticed_in_words(noticed: Iterable[Noticed]) -> list[str]:
    words = {"resisted": "resisted", "ignored": "immune", "worse": "vulnerable"}
    return [words[each] for each in noticed if each in words]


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
    if pool in (RESOLVE, WILL):
        return title(pool) if count is None else f"{count} {title(pool)}"
    if count is None:
        return pool
    return f"{count} {pool.removesuffix('s') if count == 1 and pool.endswith('slots') else pool}"


def target(dc: int, under: bool) -> str:
    return f"{'under' if under else 'DC'} {dc}"


def verdict(margin: int, contest: bool) -> str:
    if margin == 0:
        return "just made it"
    if margin > 0:
        return f"{'won' if contest else 'made it'} by {margin}"
    return f"{'lost' if contest else 'missed'} by {-margin}"


def ending(event: CheckEnded) -> str:
    outright = " outright" if event.overwhelmed else ""
    if event.vs is None:
        return f"{subject(event.who)} {'succeeds' if event.won else 'fails'}{outright}."
    winner, loser = (event.who, event.vs) if event.won else (event.vs, event.who)
    falls = f" The effect falls on {loser.name}." if event.reflect else ""
    return f"{subject(winner)} wins{outright} against {loser.name}.{falls}"
