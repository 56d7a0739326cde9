"""Damage, effects and actions written out as the commands take them."""

import re
from collections.abc import Iterable

from tracker.audience.board import Board
from tracker.language.reader import Word, in_quotes
from tracker.rules.core import limits
from tracker.rules.core.kinds import type_text
from tracker.rules.core.notation import Amount
from tracker.rules.core.terms import (
    Action,
    Attack,
    Damage,
    Modifiers,
    Ongoing,
    Save,
    SavingThrow,
    Terms,
    Whom,
)

_PLAIN_NAME = re.compile(r"[^\W\d][\w'-]*")
_KEYWORDS = ("ongoing", "attack", "save", "none")


def name_text(name: str) -> str:
    is_plain = _PLAIN_NAME.fullmatch(name) and not Word(name, 0).is_amount
    return name if is_plain and name.lower() not in _KEYWORDS else in_quotes(name)


def _joined(*words: object) -> str:
    return " ".join(str(word) for word in words if word)


def damage_text(damage: Iterable[Damage]) -> str:
    return " plus ".join(
        _joined(str(part.amount), part.type and type_text(part.type), part.magic and "magic")
        for part in damage
    )


def ongoing_name(ongoing: Ongoing) -> str:
    parts = " plus ".join(_joined(str(part.amount), part.type) for part in ongoing.damage)
    return f"ongoing {parts}"[: limits.NAME_LENGTH].rstrip()


def save_text(save: Save) -> str:
    return _joined(save.kind, save.dc is not None and f"dc {save.dc}")


def modifiers_text(modifiers: Modifiers) -> str:
    def text(value: Amount) -> str:
        return f"{value:+}" if isinstance(value, int) else value

    given = ((name, getattr(modifiers, name)) for name in Modifiers.__struct_fields__)
    return " ".join(f"{name.removesuffix('_edge')}={text(on)}" for name, on in given if on)


def terms_text(terms: Terms, board: Board | None = None) -> str:
    """The board names any creature that the terms name."""

    def named(whom: Whom | None) -> str:
        seen = board.find(whom) if board and isinstance(whom, int) else None
        return name_text(seen.name) if seen else str(whom)

    lasting, ongoing = terms.lasting, terms.ongoing
    is_nameless = ongoing is not None and terms.name == ongoing_name(ongoing)
    save = terms.save or (Save() if terms.until == "save" else None)
    return _joined(
        not is_nameless and name_text(terms.name),
        terms.level,
        ongoing and _joined("ongoing", damage_text(ongoing.damage)),
        ongoing and ongoing.half and f"half {save_text(ongoing.half)}",
        ongoing and ongoing.at_end and "end",
        lasting and f"{lasting.amount} {lasting.unit}{'' if lasting.amount == 1 else 's'}",
        terms.anchor and f"until {terms.until} {named(terms.anchor)}",
        save and _joined("save", save_text(save)),
        terms.conc and "conc",
        isinstance(terms.conc, int) and f"by {named(terms.conc)}",
        modifiers_text(terms.modifiers),
        terms.secret and "secret",
    )


def action_text(action: Action, times: int = 0) -> str:
    """As `action` takes it after the name. `times` is its number among the usual attacks."""
    attack, throw = action.attack, action.throw
    limit = _joined(
        action.recharge and f"recharge {action.recharge}",
        action.uses and f"uses {action.uses}",
        action.pool and f"uses {name_text(action.pool)}",
        action.legendary and f"legendary {action.legendary}",
        action.partial and "partial",
    )
    if attack is None:
        return _throw_text(throw, limit) if throw else "none"
    return _joined(
        "attack",
        attack.bonus is not None and f"{attack.bonus:+}",
        attack.vs and f"vs {attack.vs}",
        attack.ranged and "ranged",
        attack.thrown and "thrown",
        attack.reach != Attack().reach and f"reach {attack.reach}",
        attack.each and "each",
        damage_text(attack.damage),
        attack.miss_half and "miss half",
        times and f"x{times}",
        limit,
        attack.effect and f"and {terms_text(attack.effect)}",
        throw and f"then {_throw_text(throw, '')}",
    )


def _throw_text(throw: SavingThrow, limit: str) -> str:
    return _joined(
        "save",
        save_text(throw.save),
        damage_text(throw.damage),
        throw.negates and "negates",
        limit,
        throw.effect and f"or {terms_text(throw.effect)}",
    )
