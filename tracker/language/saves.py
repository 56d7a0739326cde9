"""KIND and DC of a save, the defence that an attack is against, and HOW a roll is made."""

from msgspec.structs import replace

from tracker.language.reader import Reader
from tracker.rules.core import limits
from tracker.rules.core.kinds import DEFENCES, MENTAL, SCORES, fitting, one_of
from tracker.rules.core.problems import Mistake
from tracker.rules.core.rolls import How
from tracker.rules.core.terms import Save

HOW_WORDS = ("adv", "dis", "flat", "near", "far", "mod")


def is_save_kind(reader: Reader) -> bool:
    return bool(fitting(reader.peek_keyword(), reader.scope.board.settings.traits.save_kinds))


def read_save(reader: Reader) -> Save:
    """Where a save is a number to reach, a DC needs its keyword."""
    traits = reader.scope.board.settings.traits
    reader.expect(" | ".join(traits.save_kinds), lambda: traits.save_kinds)
    word, kind = reader.peek(), ""
    is_kindless = word and (word.is_number or word.keyword == "dc") and traits.bare_save_dc
    if not is_kindless:
        typed = reader.take("the kind of save").text
        is_death = typed.lower() == "poison" and "death" in traits.save_kinds
        kind = one_of("death" if is_death else typed, "a kind of save", traits.save_kinds)
        reader.note(kind.upper() if kind in SCORES else kind)
    if reader.keyword("dc") or traits.saves == "dc":
        return Save(kind, reader.number("the DC", 1, limits.POINTS))
    return Save(kind)


def read_defence(reader: Reader) -> str:
    """Empty for AC. Where there are defences, `wil` is a start of `will`."""
    traits = reader.scope.board.settings.traits
    kinds = ("ac", *(kind for kind in traits.save_kinds if kind in DEFENCES))
    kinds += () if traits.has_defences else (MENTAL,)
    reader.expect(" | ".join(kinds), lambda: kinds)
    kind = one_of(reader.take("a defence").text, "a defence", kinds)
    reader.note(f"vs {kind}")
    return "" if kind == "ac" else kind


def with_how(reader: Reader, how: How, keyword: str) -> How:
    if keyword == "mod":
        return replace(how, mod=reader.number("the modifier", -limits.POINTS, limits.POINTS))
    reader.note(keyword)
    if keyword in ("near", "far"):
        if how.near is not None:
            raise Mistake("An attack is near or far, not both.")
        return replace(how, near=keyword == "near")
    return replace(how, edge="flat" if how.edge else keyword)
