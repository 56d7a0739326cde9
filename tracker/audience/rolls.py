"""Owed rolls and waiting lines as one viewer sees them, on the board and in the log."""

from collections.abc import Callable

from msgspec.structs import replace

from tracker.audience.viewer import SOMEONE, Viewer
from tracker.rules.core.events import Actor
from tracker.rules.core.rolls import HARMFUL
from tracker.rules.core.state import Check, Game
from tracker.rules.rolls.events import Rolled
from tracker.rules.rolls.reports import report_of

SeenRoll = Rolled


def public_roll(
    roll: Rolled, is_unseen: Callable[[Actor | None], bool], someone: Callable[[Actor], Actor]
) -> Rolled | None:
    """Built up from what the table may know. None if it may not know of the roll at all."""
    victim, is_attack = roll.victim, roll.kind == "attack"
    cause = roll.who if is_attack else roll.other
    # Among several victims, the "someone"s could be counted.
    is_someones = roll.is_aimed and not is_unseen(cause)
    if (is_unseen(victim) and not is_someones) or (roll.secret_cause and victim.foe):
        return None
    other = someone(roll.other) if roll.other and is_unseen(roll.other) else roll.other
    is_unnamed = roll.secret_cause or is_unseen(cause)
    is_foes_roll = roll.who.foe or is_unseen(roll.who)
    # The total of a critical hit would give away the bonus.
    shows_total = not is_foes_roll or (is_attack and roll.natural != 20 and roll.verdict != "crit")
    is_from_a_block = bool(roll.action) and (is_unnamed or bool(cause and cause.foe))
    shows_effect = not roll.secret_effect and (roll.verdict in HARMFUL or not is_from_a_block)
    hides_dc = is_attack or roll.secret_dc or (roll.secret_cause and roll.kind == "save")
    return Rolled(
        who=someone(roll.who) if is_unseen(roll.who) else roll.who,
        id=roll.id,
        kind=roll.kind,
        stage=roll.stage,
        other=None if is_unnamed and not is_attack else other,
        action="" if is_unnamed else roll.action,
        partial=roll.partial and not is_unnamed,
        vs=roll.vs,
        dc=None if hides_dc else roll.dc,
        total=roll.total if shows_total else None,
        natural=None if is_foes_roll else roll.natural,
        verdict=roll.verdict,
        dealt=roll.dealt,
        noticed=roll.noticed,
        hp_after=None if victim.foe or is_unseen(victim) else roll.hp_after,
        effect=roll.effect if shows_effect else "",
        ends_effect=roll.ends_effect and not is_unnamed,
        needs_damage=roll.needs_damage,
        applied=() if is_unseen(roll.who) or is_unseen(victim) else roll.applied,
        again=roll.again,
        is_ruled=roll.is_ruled and not roll.applied_in_secret,
        types=roll.types if cause and not (cause.foe or is_unnamed) else (),
    )


def see_rolls(game: Game, viewer: Viewer) -> list[SeenRoll]:
    """On a hidden creature's own turn the GM's screen shows its rolls, as someone's."""
    waiting = (roll for roll in game.rolls if roll.stage == "owed" or roll.verdict)
    reports = [report_of(game, roll) for roll in waiting if roll.stage != "held"]
    if viewer is Viewer.GM:
        return reports

    def is_unseen(who: Actor | None) -> bool:
        return who is not None and who.hidden

    def someone(who: Actor) -> Actor:
        return Actor(who.id, SOMEONE, foe=True)

    seen = []
    for report in reports:
        if viewer is Viewer.TABLE and report.who.hidden and report.victim.id == game.turn:
            report = replace(report, who=someone(report.who), action="", applied=(), effect="")
        if public := public_roll(report, is_unseen, someone):
            seen.append(public)
    return seen


def stakes_of(game: Game, check: Check, viewer: Viewer) -> str:
    """What a struggle is about, if it holds a roll."""
    held = next((roll for roll in game.rolls if roll.id == check.stakes), None)
    report = report_of(game, held) if held else None
    if report and viewer is not Viewer.GM:
        report = public_roll(report, lambda who: bool(who and who.hidden), lambda who: who)
    if report is None:
        return ""
    if report.kind == "attack":
        return "a hit"
    plain = {"save": "a save", "death": "a death save"}
    return report.effect or report.action or plain.get(report.kind, report.kind)
