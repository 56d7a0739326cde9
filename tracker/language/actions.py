"""An action of a stat block, as `action` takes it after the name."""

import re

from msgspec.structs import replace

from tracker.audience.board import project
from tracker.audience.viewer import Viewer
from tracker.language.damage import read_damage, read_optional_damage
from tracker.language.reader import Reader, is_figure
from tracker.language.saves import read_defence, read_save
from tracker.language.scope import Scope
from tracker.language.terms import read_terms
from tracker.rules.core import limits
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import NO_LIBRARY, Game
from tracker.rules.core.terms import Action, Attack, SavingThrow
from tracker.rules.core.values import name_key
from tracker.rules.house.uses import checked_pool_name
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.rules.systems import SystemName

_TIMES = re.compile(r"[x\u00d7]([0-9]+)")
_BEFORE_DAMAGE = ("vs", "ranged", "thrown", "reach", "each")
_LIMITS = ("recharge", "uses", "legendary", "partial")


def parse_action(name: str, text: str, system: SystemName) -> tuple[Action | None, int | None]:
    """The action, and its number among the usual attacks if that is given."""
    board = project(Game(settings=Settings(system=system)), Viewer.GM)
    reader = Reader(text.strip(), Scope(board, lambda: board, lambda: NO_LIBRARY))
    reader.usage = "attack +4 1d6+2 slashing, or: save dex 15 8d6 fire"
    found = read_action(reader, name)
    reader.finish()
    return found


def read_action(reader: Reader, name: str) -> tuple[Action | None, int | None]:
    kind = reader.choice("attack, save or none", ("attack", "save", "none"))
    if kind == "none":
        return None, None
    if kind == "save":
        return _read_throw(reader, Action(name), _LIMITS), None
    attack = Attack(_read_bonus(reader))
    action, times = Action(name), None
    left = [*_BEFORE_DAMAGE, "miss"]
    while True:
        reader.expect("" if attack.damage else "the damage", lambda: ["x2"])
        if not attack.damage and is_figure(reader.peek()):
            attack = replace(attack, damage=read_damage(reader))
        elif times is None and (found := _TIMES.fullmatch(reader.peek_keyword())):
            times = limits.checked_number(found[1], "Its usual attacks", 0, limits.ATTACKS_EACH)
            reader.note(reader.take("xN").raw)
        elif keyword := reader.keyword(*left, *_LIMITS):
            if keyword in left:
                left.remove(keyword)
                attack = _with_part(reader, attack, keyword)
            else:
                action = _with_limit(reader, action, keyword)
        else:
            break
    if reader.flag("and"):
        attack = replace(attack, effect=read_terms(reader, "action"))
    if reader.flag("then"):
        reader.choice("save", ("save",))
        action = _read_throw(reader, action, ())
    if not (attack.damage or attack.effect or action.throw or action.partial):
        reader.reject(reader.take("the damage"))
    return replace(action, attack=attack), times


def _read_bonus(reader: Reader) -> int | None:
    """With no sign, a number is the bonus only if the damage is still to come."""
    reader.expect("the bonus, such as +4")
    word, second = reader.peek(), reader.peek_second()
    if word is None or not word.is_number:
        return None
    has_more = is_figure(second) or bool(second and second.keyword in _BEFORE_DAMAGE)
    if word.raw.isdecimal() and not has_more:
        return None
    return reader.number("the bonus", -limits.POINTS, limits.POINTS)


def _with_part(reader: Reader, attack: Attack, keyword: str) -> Attack:
    if keyword == "vs":
        return replace(attack, vs=read_defence(reader))
    if keyword == "reach":
        return replace(attack, reach=reader.number("the reach", 0, limits.POINTS))
    reader.note(keyword)
    if keyword == "miss":
        reader.choice("half", ("half",))
        keyword = "miss_half"
    return replace(attack, **{keyword: True})


def _with_limit(reader: Reader, action: Action, keyword: str) -> Action:
    if keyword == "recharge":
        return replace(action, recharge=read_recharge(reader))
    reader.note(keyword)
    if keyword == "partial":
        return replace(action, partial=True)
    if keyword == "legendary":
        return replace(action, legendary=reader.optional_number("its cost", 1, limits.LEVEL) or 1)
    if uses := reader.optional_number("the uses", 1, limits.POINTS):
        return replace(action, uses=uses)
    pool = reader.take("how many uses, or a pool").text
    return replace(
        action,
        pool=name_key(pool) if name_key(pool) in (RESOLVE, WILL) else checked_pool_name(pool),
    )


def read_recharge(reader: Reader) -> int:
    reader.expect("the least that a d6 must show")
    text = limits.in_plain_signs(reader.take("the number to roll").raw).removesuffix("-6")
    reader.note(f"recharge {text}")
    return limits.checked_number(text, "A recharge roll", 1, 6)


def _read_throw(reader: Reader, action: Action, limits_allowed: tuple[str, ...]) -> Action:
    throw = SavingThrow(read_save(reader), read_optional_damage(reader))
    while keyword := reader.keyword("negates", *limits_allowed):
        if keyword == "negates":
            reader.note(keyword)
            throw = replace(throw, negates=True)
        else:
            action = _with_limit(reader, action, keyword)
    if reader.flag("or"):
        throw = replace(throw, effect=read_terms(reader, "action"))
    return replace(action, throw=throw)
