"""Kinds of damage, save and condition, and the text of the fields that list them."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from tracker.rules.core import limits
from tracker.rules.core.notation import read_amount
from tracker.rules.core.problems import Mistake, not_one_of, quoted
from tracker.rules.core.terms import Damage
from tracker.rules.core.values import name_key

DAMAGE_TYPES = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder", "radiation",
)  # fmt: skip
WEAPON_TYPES = ("bludgeoning", "piercing", "slashing")
NONMAGICAL, ALL, UNTYPED = "nonmagical", "all", "none"

SCORES = ("str", "dex", "con", "int", "wis", "cha")
DEFENCES = ("fort", "ref", "will")
OLD_SAVES = ("death", "wands", "paralysis", "breath", "spells")
MUTANT_SAVES = ("energy", "poison", "stun", "radiation")
SAVE_KINDS = (*SCORES, *DEFENCES, *OLD_SAVES, *MUTANT_SAVES)
MENTAL = "wil"
_SPELLED_OUT = {
    "str": "strength", "dex": "dexterity", "con": "constitution", "int": "intelligence",
    "wis": "wisdom", "cha": "charisma", "fort": "fortitude", "ref": "reflex",
}  # fmt: skip

CONDITIONS = (
    "prone", "blinded", "blessed", "charmed", "concentrating", "confused", "dazed", "deafened",
    "entangled", "exhausted", "exhaustion", "fatigued", "frightened", "grappled", "hasted",
    "immobilized", "incapacitated", "invisible", "irradiated", "paralyzed", "petrified", "poisoned",
    "restrained", "shaken", "sickened", "slowed", "stunned", "unconscious", "weakened",
)  # fmt: skip
_OTHER_SPELLINGS = {
    "paralysed": "paralyzed", "blind": "blinded", "exhausted": "exhaustion",
    "immobilised": "immobilized", "stun": "stunned", "paralyze": "paralyzed",
    "paralyse": "paralyzed", "paralysis": "paralyzed", "restrain": "restrained", "daze": "dazed",
    "petrify": "petrified", "grapple": "grappled", "charm": "charmed", "invisibility": "invisible",
}  # fmt: skip

_LISTED = re.compile(r'(?:"([^",]+)"|([^\d",]+?)) ?([0-9]*)')
_SAVE = re.compile(r"([a-z]*) ?([+-]?[0-9]+)")
_BEFORE_A_TYPE = re.compile(r"/(?![0-9])")


def condition_of(name: str) -> str:
    key = name_key(name)
    return _OTHER_SPELLINGS.get(key, key)


def fitting(word: str, kinds: Collection[str]) -> list[str]:
    """The kinds that begin so. A whole one wins."""
    word = word.lower()
    if word in kinds:
        return [word]
    return [kind for kind in kinds if word and _SPELLED_OUT.get(kind, kind).startswith(word)]


def one_of(word: str, what: str, kinds: Collection[str]) -> str:
    fits = fitting(word, kinds)
    if len(fits) > 1:
        raise Mistake(f"{quoted(word)} could be {' or '.join(fits)}.")
    if not fits:
        raise not_one_of(word, what, kinds)
    return fits[0]


def read_type(raw: str, others: tuple[str, ...] = ()) -> str:
    """An own type is in quotes, so that a typo is refused."""
    if len(raw) > 2 and raw[0] == raw[-1] == '"':
        name = name_key(limits.checked_name(raw[1:-1]))
        if set(name) & set('",/'):
            raise Mistake("A type of damage has no quote, comma or slash in it.")
        return name
    kinds = DAMAGE_TYPES + others
    return one_of(condition_of(raw) if others else raw, "a type of damage", kinds)


def type_text(name: str) -> str:
    """As `read_type` reads it."""
    return name if name in (*DAMAGE_TYPES, *CONDITIONS, NONMAGICAL, ALL) else f'"{name}"'


def _parts(raw: str) -> list[str]:
    if raw.count('"') == 2 and raw[0] == raw[-1] == '"' and set(raw) & set(",/"):
        raw = raw[1:-1]
    parts = [part.strip() for part in raw.split(",") if part.strip()]
    if len(parts) > limits.LISTED:
        raise Mistake(f"A list can have at most {limits.LISTED} parts.")
    return parts


@lru_cache(maxsize=256)  # A bestiary has the same few lists again and again.
def read_types(raw: str, others: tuple[str, ...] = (NONMAGICAL, ALL)) -> str:
    """`fire,cold5`"""
    found: dict[str, None] = {}
    for part in _parts(raw):
        match = _LISTED.fullmatch(part)
        if match is None:
            raise Mistake(f"{quoted(part)} is not a type of damage, such as fire or fire5.")
        name = read_type(f'"{match[1]}"' if match[1] else match[2], others)
        points = limits.checked_number(match[3], "Its amount", 1, limits.POINTS) if match[3] else ""
        found[f"{type_text(name)}{points}"] = None
    return ",".join(found)


def read_immunities(raw: str) -> str:
    return read_types(raw, (NONMAGICAL, ALL, *CONDITIONS))


@lru_cache(maxsize=256)
def types_in(text: str) -> tuple[tuple[str, int | None], ...]:
    matches = filter(None, map(_LISTED.fullmatch, text.split(",")))
    return tuple((each[1] or each[2], int(each[3]) if each[3] else None) for each in matches)


@lru_cache(maxsize=256)
def read_saves(raw: str) -> str:
    """`dex+6,wis+7`, `+5`, `death12`"""
    found = {}
    for part in _parts(limits.in_plain_signs(raw).lower().replace('"', "")):
        match = _SAVE.fullmatch(part)
        if match is None:
            raise Mistake(f"{quoted(part)} is not a save, such as dex+6, +5 or death12.")
        kind = one_of(match[1], "a kind of save", SAVE_KINDS) if match[1] not in ("", ALL) else ""
        number = limits.checked_number(match[2], "A save", -limits.POINTS, limits.POINTS)
        is_bonus = match[2][0] in "+-"
        found[kind, is_bonus] = f"{kind}{number:+}" if is_bonus else f"{kind}{number}"
    return ",".join(found.values())


@lru_cache(maxsize=256)
def saves_in(text: str) -> tuple[dict[str, int], dict[str, int]]:
    """The bonuses and the numbers to reach, by kind or under `all`."""
    bonuses, numbers = dict[str, int](), dict[str, int]()
    for kind, number in _SAVE.findall(text):
        (bonuses if number[0] in "+-" else numbers)[kind or ALL] = int(number)
    return bonuses, numbers


def read_damage_field(raw: str) -> tuple[Damage, ...]:
    """`1d6+2/fire`, `1d8/slashing/magic,1d6/fire`"""
    found = []
    for part in _parts(raw):
        amount, *words = _BEFORE_A_TYPE.split(part)
        types = [read_type(word) for word in words if word.lower() != "magic"]
        if len(types) > 1:
            raise Mistake("One amount has one type. Join several with commas: 1d6/fire,1d4/cold")
        checked = read_amount(amount, "The damage", 0, limits.AMOUNT)
        found.append(Damage(checked, "".join(types), len(types) < len(words)))
    return tuple(found)


def damage_field(damage: tuple[Damage, ...]) -> str:
    def words(part: Damage) -> Iterable[str]:
        return (str(part.amount), part.type and type_text(part.type), "magic" if part.magic else "")

    return ",".join("/".join(filter(None, words(part))) for part in damage)


def read_regeneration(raw: str) -> str:
    """`15`, `15/acid,fire`"""
    amount, _, stoppers = raw.partition("/")
    if amount.startswith("+"):
        raise Mistake("Regeneration is given whole, with no sign.")
    points = limits.checked_number(amount, "Regeneration", 1, limits.AMOUNT)
    return f"{points}/{read_types(stoppers, ())}" if stoppers else str(points)


def read_usual_type(raw: str) -> str:
    """`slashing`, `slashing/magic`, or `none` for damage that has no type."""
    if raw.lower() == UNTYPED:
        return UNTYPED
    return usual_type_text(read_damage_field(f"0/{raw}")[0])


def usual_type_text(part: Damage) -> str:
    return damage_field((part,)).removeprefix(f"{part.amount}/")


def with_usual_type(part: Damage, text: str) -> Damage:
    if text in ("", UNTYPED):
        return part
    (usual,) = read_damage_field(f"0/{text}")
    return Damage(part.amount, usual.type, usual.magic or part.magic)
