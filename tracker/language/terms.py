"""EFFECT: what `effect` takes after WHO. Its parts come in any order."""

import re
from typing import Literal

from msgspec.structs import replace

from tracker.language import who
from tracker.language.damage import read_damage
from tracker.language.durations import has_unit, read_duration
from tracker.language.reader import Reader, Word, is_figure
from tracker.language.saves import is_save_kind, read_save
from tracker.language.writing import ongoing_name, terms_text
from tracker.rules.core import limits
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.kinds import CONDITIONS, DAMAGE_TYPES, condition_of
from tracker.rules.core.notation import Amount, read_amount
from tracker.rules.core.problems import Mistake, quoted
from tracker.rules.core.terms import Modifiers, Ongoing, Save, Terms, Whom
from tracker.rules.effects.conditions import EXHAUSTION, has_levels

Within = Literal["effect", "save", "action"]  # Where the terms stand.

MOST_LEVELS = 10
_OTHER_SPELLINGS = {"concentration": "conc", "(save": "save", "(save)": "save"}
_TYPE_FIRST = re.compile(rf"ongoing\s+(?:{'|'.join(DAMAGE_TYPES)})\s+[0-9]", re.IGNORECASE)
_PARTS = ("until", "save", "conc", "ongoing", "secret")
_MODIFIERS = ("ac", "hit", "saves", "against", "resist", "immune", "weak")
_OFFERED = (*_PARTS, *(f"{name}=" for name in _MODIFIERS))
_LARGEST_PLAIN_AC_BONUS = 9


def read_terms(reader: Reader, within: Within = "effect") -> Terms:
    terms, left = Terms(""), list(_PARTS)
    while reader.peek_keyword() in ("secret", "conc") and _names_an_effect(reader.peek_second()):
        part = reader.take("a part").keyword
        left = [each for each in left if each != part]
        terms = _with_part(reader, terms, part, within)
    terms = replace(terms, name=_read_name(reader, within))
    while True:
        has_no_end = terms.until == "removed"
        reader.expect("how long" if has_no_end else "")
        reader.expect("ac=+2 hit=1d4", lambda: _OFFERED[len(_PARTS) :])
        if _is_filler(reader, terms.name):
            reader.take("a word")
        word = reader.peek()
        if word and word.keyword in _OTHER_SPELLINGS and _OTHER_SPELLINGS[word.keyword] in left:
            part = _OTHER_SPELLINGS[reader.take("a part").keyword]
            left.remove(part)
            terms = _with_part(reader, terms, part, within)
        elif is_figure(word):
            terms = _with_duration(reader, terms)
        elif word and word.raw.partition("=")[0].lower() in _MODIFIERS and "=" in word.raw:
            terms = replace(terms, modifiers=_with_modifier(reader, terms.modifiers))
        elif left and (keyword := reader.keyword(*left)):
            left.remove(keyword)
            terms = _with_part(reader, terms, keyword, within)
        else:
            break
    if terms.ongoing and not terms.name:
        terms = replace(terms, name=ongoing_name(terms.ongoing))
    if terms.save and terms.until == "removed":
        terms = replace(terms, until="save")
    return replace(terms, save=None) if terms.save == Save() and terms.until == "save" else terms


def _names_an_effect(word: Word | None) -> bool:
    return not (
        word is None or is_figure(word) or word.keyword in (*_PARTS, "by") or "=" in word.raw
    )


def _is_filler(reader: Reader, name: str) -> bool:
    """As in `bless for 1 minute` and `exhaustion level 2`."""
    fillers = ("for", "level") if condition_of(name) == EXHAUSTION else ("for",)
    return reader.peek_keyword() in fillers and is_figure(reader.peek_second())


def _begins_ongoing(reader: Reader) -> bool:
    if reader.peek_keyword() == "ongoing" and _TYPE_FIRST.match(reader.line, reader.position):
        raise Mistake("Ongoing damage has its amount first: ongoing 5 fire. A name goes in quotes.")
    return reader.peek_keyword() == "ongoing" and is_figure(reader.peek_second())


def _read_name(reader: Reader, within: Within) -> str:
    board = reader.scope.board
    if within == "effect":
        reader.expect("", lambda: (terms_text(each, board) for each in board.effect_lines))
    reader.expect("the effect's name", lambda: board.effects_seen, names=True)
    reader.expect("", lambda: board.settings.traits.usual_effects + CONDITIONS)
    if _begins_ongoing(reader):
        return ""
    if (first := reader.peek()) and (first.is_amount or "=" in first.keyword):
        raise Mistake(f"Name the effect before {quoted(first.text)}: {reader.usage}")

    first_word = reader.peek_keyword()

    def ends_the_name(word: Word) -> bool:
        if word.keyword == "ongoing":
            return _begins_ongoing(reader)
        is_next_clause = within == "action" and word.keyword == "then"
        is_modifier = "=" in word.raw.partition('"')[0]
        is_part = word.keyword in (*_PARTS, *_OTHER_SPELLINGS) or _is_filler(reader, first_word)
        return is_figure(word) or is_part or is_modifier or is_next_clause

    name = reader.name("the effect's name", ends_the_name, _OFFERED)
    reader.note(quoted(name))
    return name


def _with_duration(reader: Reader, terms: Terms) -> Terms:
    settings = reader.scope.board.settings
    if has_levels(terms.name, settings) and not terms.level and not has_unit(reader):
        if not reader.peek_keyword()[:1].isdigit():
            raise Mistake("Give the level itself, with no sign. With none, it goes up by one.")
        return replace(terms, level=reader.number("the level", 1, MOST_LEVELS))
    _check_one_end(terms)
    lasting = read_duration(reader)
    if lasting.unit == "turn" and not settings.traits.has_exploring_turns:
        raise Mistake(
            "A turn is ten minutes only in old-school games. Give rounds, or: until end WHO"
        )
    return replace(terms, until="rounds", lasting=lasting)


def _check_one_end(terms: Terms) -> None:
    if terms.until != "removed":
        raise Mistake("An effect has one duration. Only a save can end it besides.")


def _with_part(reader: Reader, terms: Terms, part: str, within: Within) -> Terms:
    if part == "until":
        reader.skip("the", "a")
        part = reader.choice("a moment", ("start", "end", "save"))
        if part != "save":
            _check_one_end(terms)
            reader.skip("of")
            return replace(terms, until=part, anchor=_read_whom(reader, "whose next turn", within))
    else:
        reader.note(part)
    if part == "save":
        return replace(terms, save=_read_ending_save(reader))
    if part == "ongoing":
        return replace(terms, ongoing=_read_ongoing(reader))
    if part == "secret":
        return replace(terms, secret=True)
    if within != "action" and reader.keyword("by"):
        return replace(terms, conc=who.read_one(reader, "who concentrates"))
    return replace(terms, conc="self" if within == "action" else "turn")


def _read_whom(reader: Reader, label: str, within: Within) -> Whom:
    if within == "action":
        return "self" if reader.choice(label, ("self", "target")) == "self" else "target"
    if role := reader.keyword(*(("self", "target") if within == "save" else ("target",))):
        return "self" if role == "self" else "target"
    return who.read_one(reader, label)


def _read_ending_save(reader: Reader) -> Save:
    reader.skip("ends", "ends)")
    traits = reader.scope.board.settings.traits
    if is_save_kind(reader) or (reader.peek_keyword() == "dc" and traits.bare_save_dc):
        save = read_save(reader)
        reader.skip("ends")
        return save
    reader.expect("its kind and DC", lambda: traits.save_kinds)
    if (word := reader.peek()) and word.is_number and not has_unit(reader):
        example = "dc" if traits.bare_save_dc else traits.save_kinds[-1]
        raise Mistake(f"For a DC, write: save {example} {word.raw[:4]}. Rounds go before save.")
    return Save()


def _read_ongoing(reader: Reader) -> Ongoing:
    ongoing = Ongoing(read_damage(reader))
    for keyword in reader.clauses("half", "end"):
        reader.note(keyword)
        if keyword == "half":
            ongoing = replace(ongoing, half=read_save(reader))
        else:
            ongoing = replace(ongoing, at_end=True)
    return ongoing


def _with_modifier(reader: Reader, modifiers: Modifiers) -> Modifiers:
    name, _, text = reader.take("a modifier").raw.partition("=")
    name = name.lower()
    reader.note(f"{name} {text}")
    value: Amount
    if name in ("resist", "immune", "weak"):
        value = str(FIELDS[name].read(text) or "")
        if not value:
            raise Mistake(f"{name}= takes types of damage, such as {name}=fire")
    elif name == "ac":
        value = limits.checked_number(text, "A change of AC", -limits.POINTS, limits.POINTS)
        if text.isdecimal() and value > _LARGEST_PLAIN_AC_BONUS:
            raise Mistake(f"ac= in an effect is a change. If you mean that, write ac=+{value}")
    elif text.lower() in ("adv", "dis"):
        name, value = f"{name}_edge", text.lower()
    else:
        value = read_amount(text, f"{name}= (or adv, or dis)", -limits.POINTS, limits.POINTS)
    if getattr(modifiers, name):
        raise Mistake(f"{name.removesuffix('_edge')}= is given twice.")
    return replace(modifiers, **{name: value})
