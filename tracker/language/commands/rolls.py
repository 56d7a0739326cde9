"""Commands for owed rolls and waiting lines."""

from msgspec.structs import replace

from tracker.language import who
from tracker.language.commands.attacks import note_usual_type
from tracker.language.damage import read_optional_damage
from tracker.language.reader import Reader
from tracker.language.saves import with_how
from tracker.language.totals import read_natural, read_optional_total
from tracker.rules.core.problems import Mistake, Refusal
from tracker.rules.rolls.moves import Amend, AnswerRoll, ApplyLines


def rolled(reader: Reader) -> AnswerRoll:
    reader.loose_names = True
    rollers, total = who.read_several(reader), read_optional_total(reader)
    move = AnswerRoll(rollers, total, roll=reader.scope.picked.waiting)
    for keyword in reader.clauses("nat", "adv", "dis", "flat", "mod"):
        if keyword == "nat":
            move = replace(move, natural=read_natural(reader, move.total))
        else:
            move = replace(move, how=with_how(reader, move.how, keyword))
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
        reader.scope.picked.waiting,
    )
