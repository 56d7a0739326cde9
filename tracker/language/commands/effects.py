"""Commands for effects."""

from collections.abc import Iterable

from tracker.audience.creatures import SeenCreature
from tracker.language import who
from tracker.language.reader import Reader
from tracker.language.terms import read_terms
from tracker.rules.core.problems import Mistake, quoted, suggestion
from tracker.rules.core.values import Ids, name_key
from tracker.rules.effects.moves import ClearEffect, LetGo, PutEffect

_LETTING_GO = ("concentration", "conc")


def effect(reader: Reader) -> PutEffect:
    return PutEffect(who.read_several(reader), read_terms(reader))


def _effect_names(creatures: Iterable[SeenCreature], ids: Ids) -> dict[str, str]:
    return {name_key(e.name): e.name for c in creatures if c.id in ids for e in c.effects}


def clear(reader: Reader) -> ClearEffect | LetGo:
    targets, board = who.read_several(reader), reader.scope.board
    shown = _effect_names(board.creatures, targets)
    if any(creature.concentrating for creature in board.creatures if creature.id in targets):
        shown.setdefault(_LETTING_GO[0], _LETTING_GO[0])
    reader.expect(" | ".join(shown.values()) or "the effect's name", shown.values, names=True)
    name = ""
    if reader.peek() or len(shown) != 1:
        name = reader.name("the effect's name", lambda _: False)
    borne = _effect_names(reader.scope.truth().creatures, targets)
    is_on_its_way = any(name_key(line.effect) == name_key(name) != "" for line in board.rolls)
    if not (name_key(name) in (*borne, *_LETTING_GO) or is_on_its_way):
        fits = [full for key, full in shown.items() if key.startswith(name_key(name))]
        if len(fits) > 1:
            raise Mistake(f"{quoted(name)} could be {', '.join(fits)}.")
        if not fits:
            nearest = suggestion(name, shown.values())
            raise Mistake(f"There is no effect called {quoted(name)} to clear.{nearest}")
        name = fits[0]
    reader.note(quoted(name))
    if name_key(name) in _LETTING_GO and name_key(name) not in borne:
        return LetGo(targets)
    return ClearEffect(targets, name)
