"""Making a roll: the tracker's d20, a real die's face, or a total that is final."""

from contextlib import suppress

from msgspec.structs import replace

from tracker.rules.checks import struggles
from tracker.rules.core.notation import Amount
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Missing, Refusal
from tracker.rules.core.rolls import How, Roll
from tracker.rules.rolls.circumstances import Factor, edge_of, factors_of
from tracker.rules.rolls.moves import AnswerRoll
from tracker.rules.rolls.numbers import bonus_of, needed


def rolled(play: Play, roll: Roll, total: Amount | None = None, natural: int | None = None) -> Roll:
    factors = factors_of(play.game, roll)
    if total is None:
        total, natural = _from_the_block(play, roll, factors, natural)
    else:
        result = play.dice.roll(total)
        total, natural = result.total + roll.how.mod, natural or result.natural
        is_bare_die = not any(factor.is_added for factor in factors) and 1 <= total <= 20
        if roll.kind == "death" and is_bare_die and not bonus_of(play.game, roll):
            natural = natural or total
        factors = [each for each in factors if each.what in ("crit", "half") or not each.cause]
    whats = [factor.what for factor in factors]
    return replace(
        _with_notes(roll, factors),
        total=total,
        natural=natural,
        always_crits=roll.always_crits or "crit" in whats,
        halvings=roll.halvings + whats.count("half"),
    )


def _from_the_block(
    play: Play, roll: Roll, factors: list[Factor], natural: int | None
) -> tuple[int, int]:
    bonus = bonus_of(play.game, roll)
    if natural is None:
        edge = edge_of(factors)
        faces = play.dice.faces(2 if edge else 1, 20)
        natural = max(faces) if edge == "adv" else min(faces)
    added = sum(play.dice.roll(factor.what).total for factor in factors if factor.is_added)
    return natural + bonus + added, natural


def _with_notes(roll: Roll, factors: list[Factor]) -> Roll:
    return replace(
        roll,
        applied=tuple(factor.text for factor in factors if not factor.secret),
        applied_in_secret=tuple(factor.text for factor in factors if factor.secret),
    )


def as_line(play: Play, roll: Roll) -> Roll:
    """A PC who could add Resolve gets the chance before the verdict."""
    struggles.note_roll_of(play, roll.who)
    if roll.natural in (1, 20):
        struggles.apply_natural(play, roll.who, best=roll.natural == 20)
    may_add = roll.ruled is None and not play.get(roll.who).secretive
    is_open = may_add and struggles.may_add_resolve(play.game, roll.who)
    return replace(roll, stage="open" if is_open else "shown", is_logged=False)


def answer(play: Play, move: AnswerRoll) -> None:
    oldest: dict[int, Roll] = {}
    for roll in play.game.rolls:
        if roll.stage == "owed" and roll.who in move.who and move.roll in (None, roll.id):
            oldest.setdefault(roll.who, roll)
    if not oldest:
        raise Refusal("owes no roll.", play.get(move.who[0]))
    lines = {}
    for roll in oldest.values():
        needed(play.game, roll)
        how = How(move.how.edge or roll.how.edge, mod=move.how.mod or 0)
        if move.total is None:
            how = replace(how, mod=how.mod or roll.how.mod)
        line = rolled(play, replace(roll, how=how), move.total, move.natural)
        lines[roll.id] = as_line(play, line)
    play.set(rolls=(*(roll for roll in play.game.rolls if roll.id not in lines), *lines.values()))


def without_asking(play: Play, roll: Roll) -> Roll:
    """An owed roll as a line, if it needs no die or the tracker may roll it; else as it is."""
    game = play.game
    if failing := [factor for factor in factors_of(game, roll) if factor.what == "fails"]:
        return replace(_with_notes(roll, failing), ruled=False, stage="shown", is_logged=False)
    if game.settings.dice == "foes" and not game.creatures[roll.who].pc:
        with suppress(Missing):
            needed(game, roll)
            return as_line(play, rolled(play, roll))
    return roll
