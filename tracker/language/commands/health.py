"""Commands for hit points."""

from tracker.language import who
from tracker.language.damage import read_damage
from tracker.language.reader import Reader
from tracker.rules.core.problems import Mistake
from tracker.rules.core.values import Ids
from tracker.rules.health.moves import DealDamage, GiveTempHp, Heal


def damage(reader: Reader) -> DealDamage:
    targets, parts = who.read_several(reader), read_damage(reader)
    critical = reader.peek_keyword() == "crit" and reader.flag("crit")
    halved = reader.scope.picked.halved
    if reader.flag("half"):
        if reader.peek():
            halved += who.read_several(reader, "who takes half")
        else:
            reader.expect("who takes half", lambda: _names(reader, targets), names=True)
            halved = targets
    if any(reader.scope.board.find(each) for each in halved if each not in targets):
        raise Mistake("Everyone after half must be among the targets too.")
    return DealDamage(targets, parts, halved, critical)


def _names(reader: Reader, ids: Ids) -> list[str]:
    return [creature.name for creature in reader.scope.board.creatures if creature.id in ids]


def heal(reader: Reader) -> Heal:
    targets = who.read_several(reader)
    return Heal(targets, None if reader.flag("full") else reader.amount("the healing"))


def temp_hp(reader: Reader) -> GiveTempHp:
    return GiveTempHp(who.read_several(reader), reader.amount("the temporary HP"))
