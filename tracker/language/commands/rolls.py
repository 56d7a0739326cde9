"""Commands for owed rolls and waiting lines."""

from msgspec.structs import replace

from tracker.language import who
from tracker.language.commands.attacks import note_usual_type
from tracker.language.damage import read_optional_damage
from tracker.language.durations import is_duration
from tracker.language.reader import Reader
from tracker.language.saves import with_how
from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake, Refusal
from tracker.rules.rolls.moves import Amend, AnswerRoll, ApplyLines


def rolled(reader: Reader) -> AnswerRoll:
    reader.loose_names = True
    move = AnswerRoll(who.read_several(reader), roll=reader.scope.picked.check)
    reader.expect("the total, or Enter to roll here")
    if is_duration(reader.peek()):
        move = replace(move, total=reader.amount("the total", -limits.COUNT, limits.COUNT))
    for keyword in reader.clauses("nat", "adv", "dis", "flat", "mod"):
        if keyword == "nat":
            move = replace(move, natural=reader.number("the natural", 1, 20))
        else:
            move = replace(move, how=with_how(reader, move.how, keyword))
    if isinstance(move.total, str) and move.natural:
        raise Mistake("nat is for a physical d20. The tracker knows the face of its own.")
    if len(move.who) > 1 and (move.total is not None or move.natural):
        raise Mistake("A roll that is typed belongs to one creature.")
    return move


def apply(reader: Reader) -> ApplyLines:
    damage = read_optional_damage(reader)
    if not reader.scope.truth().rolls:
        raise Refusal("No line is waiting.")
    lacking = [roll for roll in reader.scope.board.rolls if roll.needs_damage]
    if lacking and not lacking[-1].action:
        note_usual_type(reader, lacking[-1].who.id, "attack", damage)
    return ApplyLines(damage)


def amend(reader: Reader) -> Amend:
    reader.loose_names = True
    creature, how = who.read_one(reader), reader.choice("a ruling", ("half", "flip", "none"))
    return Amend(
        creature,
        "half" if how == "half" else "flip" if how == "flip" else "none",
        reader.scope.picked.check,
    )
