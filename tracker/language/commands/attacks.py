"""The commands `attack`, `save` and `action`."""

import re

from msgspec.structs import replace

from tracker.audience.book import block_on_show
from tracker.language import who
from tracker.language.actions import read_action
from tracker.language.damage import is_type, read_damage, read_optional_damage
from tracker.language.reader import Reader, Word, is_figure
from tracker.language.saves import HOW_WORDS, read_defence, read_save, with_how
from tracker.language.terms import read_terms
from tracker.language.totals import read_natural, read_optional_total
from tracker.rules.attacks.choosing import CHOICES, usual_attacks
from tracker.rules.attacks.moves import ForceSave, MakeAttack, SetAction
from tracker.rules.core.blocks import PLAIN_ACTION
from tracker.rules.core.problems import quoted
from tracker.rules.core.rolls import How
from tracker.rules.core.terms import Damage, SavingThrow
from tracker.rules.core.values import Ids
from tracker.rules.house.uses import checked_pool_name
from tracker.rules.rolls.usual_types import FIELD_OF

_CLAUSES = ("nat", "crit", "vs", "each", "miss", *HOW_WORDS)
_ENDS_A_NAME = re.compile(r"(nat|mod)=?[0-9+-]|mod=")
_KINDS_OF_ACTION = ("attack", "save", "none")


def attack(reader: Reader) -> MakeAttack:
    reader.loose_names = True
    attackers = _read_attackers(reader)
    as_group = reader.read_a_group
    targets = reader.scope.picked.targets or who.read_several(reader, "the targets")
    move = MakeAttack(attackers, targets, as_group=as_group)
    while reader.peek_keyword() in ("adv", "dis", "flat", "near", "far"):
        move = _with_clause(reader, move, reader.take("how").keyword)
    move = replace(move, action=_read_action_name(reader, attackers))
    if (total := read_optional_total(reader)) is not None:
        if is_type(reader.peek()):
            move = replace(move, damage=read_damage(reader, total))
        else:
            move = replace(move, total=total, damage=read_optional_damage(reader))
    for keyword in reader.clauses(*_CLAUSES):
        move = _with_clause(reader, move, keyword)
    if not move.action:
        note_usual_type(reader, attackers[0], "attack", move.damage)
    return move


def _read_attackers(reader: Reader) -> Ids:
    """After a key has picked the attacker, `*` brings in its copies that can still act."""
    was_picked, board = bool(reader.picked), reader.scope.board
    attackers = who.read_several(reader, "who attacks")
    leader = board.find(attackers[0])
    if not (was_picked and leader and reader.line.startswith("*", reader.position)):
        return attackers
    reader.move_to(reader.position + 1)
    reader.read_a_group = True
    first_row = board.rows[leader.id] if leader.id == board.turn else 0
    copies = [each for each in board.copies_of(leader) if board.rows[each.id] >= first_row]
    reader.note(f"all {sum(each.health not in ('down', 'dead') for each in copies)}")
    return tuple(each.id for each in copies)


def _read_action_name(reader: Reader, attackers: Ids) -> str:
    def names() -> list[str]:
        block = block_on_show(reader.scope.board, attackers[0])
        return [action.name for action in block.stats.actions if action.name != PLAIN_ACTION]

    def ends_the_name(word: Word) -> bool:
        is_clause = word.keyword in _CLAUSES or bool(_ENDS_A_NAME.match(word.keyword))
        return is_clause or is_figure(word)

    reader.expect("an action", names, names=True)
    reader.expect("", lambda: CHOICES)
    if (word := reader.peek()) is None or ends_the_name(word):
        return ""
    name = reader.name("an action", ends_the_name)
    reader.note(quoted(name))
    return name


def _with_clause(reader: Reader, move: MakeAttack, keyword: str) -> MakeAttack:
    if keyword in HOW_WORDS:
        return replace(move, how=with_how(reader, move.how, keyword))
    if keyword == "vs":
        return replace(move, vs=read_defence(reader))
    if keyword == "nat":
        move = replace(move, natural=read_natural(reader, move.total))
    else:
        reader.note(keyword)
        if keyword == "miss":
            reader.choice("half", ("half",))
        move = replace(
            move, **{{"crit": "critical", "miss": "miss_half"}.get(keyword, keyword): True}
        )
    is_after_the_roll = keyword in ("nat", "crit") and not move.damage and is_figure(reader.peek())
    return replace(move, damage=read_damage(reader)) if is_after_the_roll else move


def note_usual_type(
    reader: Reader, user_id: int | None, kind: str, damage: tuple[Damage, ...]
) -> None:
    """So that the hint shows the type that a PC's bare amount will have."""
    user = reader.scope.board.find(user_id)
    if not (user and user.pc and user.block and damage and not damage[0].type):
        return
    usual = [action.attack for action in usual_attacks(user.block) if kind == "attack"]
    own = [attack.damage[0].type for attack in usual if attack and attack.damage]
    if name := next(iter(own), "") or user.block.text(FIELD_OF[kind]):
        reader.note(name)


def save(reader: Reader) -> ForceSave:
    reader.loose_names = True
    targets = who.read_several(reader)
    throw = SavingThrow(read_save(reader), read_optional_damage(reader))
    reader.skip("half")
    by, how = None, How()
    for keyword in reader.clauses("negates", "by", "adv", "dis", "flat", "mod"):
        if keyword == "by":
            by = who.read_one(reader, "the opponent")
        elif keyword == "negates":
            reader.note(keyword)
            throw = replace(throw, negates=True)
        else:
            how = with_how(reader, how, keyword)
    note_usual_type(reader, by or reader.scope.board.turn, "save", throw.damage)
    if reader.flag("or"):
        throw = replace(throw, effect=read_terms(reader, "save"))
    return ForceSave(targets, throw, by, how)


def action(reader: Reader) -> SetAction:
    def ends_the_name(word: Word) -> bool:
        """In `Tail Attack attack +5`, the first is part of the name."""
        second = reader.peek_second()
        is_repeated = second is not None and second.keyword in _KINDS_OF_ACTION
        return (word.keyword in _KINDS_OF_ACTION and not is_repeated) or is_figure(word)

    owners = who.read_several(reader)
    reader.expect("the action's name")
    reader.expect_a_name(is_figure)
    name = reader.name("the action's name", ends_the_name, _KINDS_OF_ACTION)
    reader.note(quoted(name))
    found, times = read_action(reader, name)
    if found and (found.recharge or found.uses) and not found.pool:
        checked_pool_name(name)
    return SetAction(owners, name, found, times)
