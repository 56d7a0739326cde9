"""One action of either 5e layout: an attack, a saving throw, or a hit that forces one."""

import re

from tracker.importers.prose.outcomes import TARGET, Words, read_damage, read_effect
from tracker.rules.core.terms import Action, Attack, Damage, Save, SavingThrow, Terms

LONGEST = 2_000  # What an action does is said well before this.

_SCORE = r"(str|dex|con|int|wis|cha)[a-z]{0,9}"
ATTACK = re.compile(
    r"(?:(melee (?:or|/) ranged|ranged or melee|melee|ranged)(?: \w+)?(?: attack)?(?: roll)?"
    r"|(?:weapon|spell) attack|attack(?: roll)?(?=:))"
    r" ?[:.,]? ?([+-] ?\d{1,3}|\d{1,3}(?= to hit))(?: to hit)?"
    r"|^(?:[\w .]{0,25}[:,.] )?([+-]\d{1,3})(?: to hit|(?=(?:,| / \d+)? \(?\d*d\d))"
)
_A_BONUS = re.compile(r"\+| -\d| to hit")  # Much quicker to rule out than the whole opening.
_AIM = re.compile(r"(.{0,200}?)(?:\bhit ?[:.,]|\bhit(?= \(?\d)) ?")
# With no `Hit:`, all up to the first dice.
_TERSE_AIM = re.compile(r"(.{0,80}?)(?=(?:\b\d+ ?)?\( ?\d*d\d|\b\d*d\d)")
_PLAIN_AIM = re.compile(
    r"(?:[ ,.;:()]|reach|ranged?|damage|[\d/]|ft|feet|or"
    r"|one|target|creature|in the swarm's space)*+"
)
_REACH = re.compile(r"(?:reach |(?=\d+ ?ft\.? reach))(\d{1,3})")
_JOINT = re.compile(r"(?:,? and |\. |, |; )?")
_ANY_CREATURE = re.compile(r"if the target is a creature, ")
# True of most PCs. It is run, and the line says that the book has more.
_MOST_CREATURES = re.compile(
    r"if (?:the )?target is (?:an? )?(?:(?:medium|large|huge) or smaller(?: creature)?|humanoid"
    r"|non-\w+ creature|creature (?:other than|that isn't) [\w ]{1,40}), "
)
_SUBJECT = re.compile(rf"{TARGET} ")
_MUST_SAVE = re.compile(
    rf"(?:must (?:make on|make|succeed on|succeed)|makes?|that fails) an? dc ?([1-9]\d?)\b {_SCORE}"
    r"(?P<choice> or \w+)? sav(?:ing throw|e)(?: against [\w ]{1,40}?(?=[.,]| or ))?"
)
_ITS_OWN_SAVE = re.compile(r", the (?![\w ]*(?:target|creature|attacker))[\w' -]{1,30} $")
_SAVE_FOLLOWS = re.compile(
    r"(?:is subjected to the following effect|must make the following saving throw)\. "
)
_SAVE_HEADING = re.compile(rf"\b{_SCORE} saving throw: dc ?([1-9]\d?)\b")
_SHORT_SAVE = re.compile(rf"\bdc ?([1-9]\d?) {_SCORE} sav(?:e|ing throw)\b")
_TO_SHORT_STAKES = re.compile(r"[,:;]? (?:or )?(?:takes? )?")
_TO_FAILURE = re.compile(r".{0,400}?failure: ")
_ON_FAILURE = re.compile(
    rf",? (?:or (?:takes? |suffer )?|taking |and takes? )"
    rf"|\. on a fail(?:ure|ed save|ed saving throw),? (?:{TARGET} )?(?:takes? |suffers? )?"
    rf"|\. {TARGET} takes | (?=is )"
)
_BEFORE_FAILURE = re.compile(r"\. (?!on a )[^.]{1,200}+(?=\. on a fail)")
_FAILED = re.compile(r" on a fail(?:ure|ed save|ed saving throw)")
_HALF = re.compile(
    r",? (?:or|and) half (?:as much |that |the )?(?:damage )?on a success(?:ful (?:one|save))?"
    r"|\. success: half damage(?: only)?|,? \(?half (?:damage )?on (?:an? )?(?:save|success)\)?"
)
_HALF_LATER = re.compile(
    r"success: half|\bhalf (?:damage )?on |for half"
    r"|half (?:as much |that |the )?(?:\w+ )?(?:damage )?on a success"
    r"|success(?:ful)?[^.]{0,60}? half (?:as much|the (?:\w+ )?damage|damage)"
)


def read_action(name: str, text: str) -> Action | None:
    """`text` is plain and in lower case. None if it holds nothing that can be run."""
    words = Words(text[:LONGEST])
    opening = ATTACK.search(words.text, 0, 120) if _A_BONUS.search(text, 0, 120) else None
    if opening and (action := _attack(name, words, opening)):
        return action
    if "dc" not in words.text:
        return None
    opening = (
        _SAVE_HEADING.search(words.text)
        or _MUST_SAVE.search(words.text)
        or _SHORT_SAVE.search(words.text, 0, 60)
    )
    if opening is None or _ITS_OWN_SAVE.search(words.text[: opening.start()][-60:]):
        return None
    words.at, words.skipped = opening.start(), False
    throw = _saving_throw(words)
    return Action(name, throw=throw, partial=words.is_partial)


def _attack(name: str, words: Words, opening: re.Match[str]) -> Action | None:
    words.at = opening.end()
    aim = words.take(_AIM) or words.take(_TERSE_AIM)
    if aim is None:
        return None
    words.skipped = opening.start() > 0 or not _PLAIN_AIM.fullmatch(aim[1])
    damage = read_damage(words)
    start = words.at
    _to_the_verb(words)
    words.take(_SAVE_FOLLOWS)
    throw = _saving_throw(words)
    effect = None if throw else read_effect(words, None)
    if not (throw or effect):
        words.at = start
        words.skipped |= not damage
    reach, has_range = _REACH.search(aim[1]), "range" in aim[1]
    ranged = opening[1] == "ranged" or (opening[1] is None and has_range and not reach)
    attack = Attack(
        int((opening[2] or opening[3]).replace(" ", "")),
        damage,
        ranged=ranged,
        thrown=not ranged and (has_range or "ranged" in (opening[1] or "")),
        reach=max(5, int(reach[1])) if reach and not ranged else 5,
        effect=effect,
    )
    return Action(name, attack, throw, partial=words.is_partial)


def _to_the_verb(words: Words) -> None:
    words.take(_JOINT)
    if not words.take(_ANY_CREATURE):
        words.skip(_MOST_CREATURES)
    words.take(_SUBJECT)


def _saving_throw(words: Words) -> SavingThrow | None:
    if heading := words.take(_SAVE_HEADING):
        save, has_stakes = Save(heading[1], int(heading[2])), words.take(_TO_FAILURE)
    elif must := words.take(_MUST_SAVE):
        words.skip(_BEFORE_FAILURE)
        save, has_stakes = Save(must[2], int(must[1])), words.take(_ON_FAILURE)
        words.skipped |= bool(must["choice"])
    elif short := words.take(_SHORT_SAVE):
        save, has_stakes = Save(short[2], int(short[1])), words.take(_TO_SHORT_STAKES)
    else:
        return None
    damage, effect = _stakes(words, save) if has_stakes else ((), None)
    words.take(_FAILED)
    half = words.take(_HALF) or (damage and _HALF_LATER.search(words.text, words.at))
    words.skipped |= not (damage or effect)
    return SavingThrow(save, damage, bool(damage) and not half, effect)


def _stakes(words: Words, save: Save) -> tuple[tuple[Damage, ...], Terms | None]:
    damage = read_damage(words)
    start = words.at
    _to_the_verb(words)
    effect = read_effect(words, save)
    if effect is None:
        words.at = start
    return damage, effect
