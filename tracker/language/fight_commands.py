"""Commands for the order, hit points and effects."""

from collections.abc import Iterable

from tracker.audience.creatures import SeenCreature
from tracker.language import who
from tracker.language.reader import Reader, Word
from tracker.rules import limits, moves
from tracker.rules.effects import CONDITIONS
from tracker.rules.problems import Mistake, Refusal, quoted, suggestion
from tracker.rules.state import Until, name_key

_AFTER_AN_EFFECT = ("until", "save", "secret")


def initiative(reader: Reader) -> moves.SetInitiative:
    ids = who.read_several(reader)
    return moves.SetInitiative(ids, reader.amount("the count", -limits.COUNT, limits.COUNT))


def reorder(reader: Reader) -> moves.Reorder:
    mover = who.read_one(reader)
    up = reader.choice("a direction", ("up", "down")) == "up"
    # It passes the next creature that this viewer can see, or nothing would seem to happen.
    scope = reader.scope
    board = scope.board if mover in scope.board.rows else scope.truth()
    row = board.rows[mover] + (-1 if up else 1)
    if not 0 <= row < len(board.creatures):
        raise Refusal(f"That is the {'top' if up else 'bottom'} of the order already.")
    return moves.Reorder(mover, board.creatures[row].id)


def damage(reader: Reader) -> moves.Damage:
    targets, amount = who.read_several(reader), reader.amount("the damage")
    halved = reader.scope.picked.halved
    if reader.flag("half"):
        if reader.peek():
            halved += who.read_several(reader, "who takes half")
        else:
            reader.offer("who takes half", lambda: _names(reader, targets), names=True)
            halved = targets
    if any(reader.scope.board.find(each) for each in halved if each not in targets):
        raise Mistake("Everyone after half must be among the targets too.")
    return moves.Damage(targets, amount, halved)


def _names(reader: Reader, ids: moves.Ids) -> list[str]:
    return [creature.name for creature in reader.scope.board.creatures if creature.id in ids]


def heal(reader: Reader) -> moves.Heal:
    targets = who.read_several(reader)
    return moves.Heal(targets, None if reader.flag("full") else reader.amount("the healing"))


def temp_hp(reader: Reader) -> moves.GiveTempHp:
    return moves.GiveTempHp(who.read_several(reader), reader.amount("the temporary HP"))


def _ends_an_effect_name(word: Word) -> bool:
    return word.is_amount or word.keyword in _AFTER_AN_EFFECT


def effect(reader: Reader) -> moves.PutEffect:
    targets = who.read_several(reader)
    known = reader.scope.board.effects_seen + CONDITIONS
    reader.offer("the effect's name", lambda: known, names=True)
    if (first := reader.peek()) and first.is_amount:
        raise Mistake(f"Name the effect before its rounds: {reader.usage}")
    name = reader.name("the effect's name", _ends_an_effect_name, _AFTER_AN_EFFECT)
    reader.note(quoted(name))
    reader.offer("rounds")
    secret = reader.flag("secret")
    until: Until = "removed"
    rounds: int | str = 0
    anchor = None
    if (word := reader.peek()) and word.is_amount:
        until, rounds = "rounds", reader.amount("the rounds", 1, limits.COUNT)
        reader.skip("round", "rounds")
    elif reader.flag("save"):
        until = "save"
        reader.skip("ends")
    elif reader.flag("until"):
        reader.skip("the", "a")
        moment = reader.choice("a moment", ("start", "end", "save"))
        reader.skip("of")
        until = "start" if moment == "start" else "end" if moment == "end" else "save"
        anchor = None if until == "save" else who.read_one(reader, "whose next turn")
    return moves.PutEffect(targets, name, until, rounds, anchor, secret or reader.flag("secret"))


def _effect_names(creatures: Iterable[SeenCreature], ids: moves.Ids) -> dict[str, str]:
    return {name_key(e.name): e.name for c in creatures if c.id in ids for e in c.effects}


def clear(reader: Reader) -> moves.ClearEffect:
    targets = who.read_several(reader)
    shown = _effect_names(reader.scope.board.creatures, targets)
    reader.offer(" | ".join(shown.values()) or "the effect's name", shown.values, names=True)
    name = ""
    if reader.peek() or len(shown) != 1:
        name = reader.name("the effect's name", lambda _: False)
    if name_key(name) not in _effect_names(reader.scope.truth().creatures, targets):
        fits = [full for key, full in shown.items() if key.startswith(name_key(name))]
        if len(fits) > 1:
            raise Mistake(f"{quoted(name)} could be {', '.join(fits)}.")
        if not fits:
            nearest = suggestion(name, shown.values())
            raise Mistake(f"There is no effect called {quoted(name)} to clear.{nearest}")
        name = fits[0]
    reader.note(quoted(name))
    return moves.ClearEffect(targets, name)
