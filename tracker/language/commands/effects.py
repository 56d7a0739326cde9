"""Commands for effects."""

from collections.abc import Iterable

from tracker.audience.creatures import SeenCreature
from tracker.language import who
from tracker.language.reader import Reader, Word
from tracker.rules.core import limits
from tracker.rules.core.problems import Mistake, quoted, suggestion
from tracker.rules.core.terms import Until
from tracker.rules.core.values import Ids, name_key
from tracker.rules.effects.moves import ClearEffect, PutEffect
from tracker.rules.effects.timing import CONDITIONS

_AFTER_AN_EFFECT = ("until", "save", "secret")


def _ends_an_effect_name(word: Word) -> bool:
    return word.is_amount or word.keyword in _AFTER_AN_EFFECT


def effect(reader: Reader) -> PutEffect:
    targets = who.read_several(reader)
    known = reader.scope.board.effects_seen + CONDITIONS
    reader.expect("the effect's name", lambda: known, names=True)
    if (first := reader.peek()) and first.is_amount:
        raise Mistake(f"Name the effect before its rounds: {reader.usage}")
    name = reader.name("the effect's name", _ends_an_effect_name, _AFTER_AN_EFFECT)
    reader.note(quoted(name))
    reader.expect("rounds")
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
    return PutEffect(targets, name, until, rounds, anchor, secret or reader.flag("secret"))


def _effect_names(creatures: Iterable[SeenCreature], ids: Ids) -> dict[str, str]:
    return {name_key(e.name): e.name for c in creatures if c.id in ids for e in c.effects}


def clear(reader: Reader) -> ClearEffect:
    targets = who.read_several(reader)
    shown = _effect_names(reader.scope.board.creatures, targets)
    reader.expect(" | ".join(shown.values()) or "the effect's name", shown.values, names=True)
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
    return ClearEffect(targets, name)
