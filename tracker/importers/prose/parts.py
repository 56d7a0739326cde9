"""Parting a block's lines into its figures, and its traits and actions."""

import re
from functools import lru_cache

from tracker.importers.prose.actions import ATTACK
from tracker.importers.prose.features import MOST_FEATURES, Feature, Section
from tracker.importers.prose.labels import LABEL
from tracker.importers.prose.markup import BOLD, HEADING, MARKS, level_of

_MOST_LINES = 1_000

_SECTIONS: dict[str, Section] = {
    "traits": "trait", "special traits": "trait", "special abilities": "trait", "features": "trait",
    "abilities": "trait", "actions": "action", "action": "action", "attacks": "action",
    "bonus actions": "bonus", "bonus action": "bonus", "reactions": "reaction",
    "reaction": "reaction", "legendary actions": "legendary", "mythic actions": "lair",
    "lair actions": "lair", "regional effects": "lair", "villain actions": "lair",
}  # fmt: skip
_OVER_FIGURES = re.compile(
    r"(?:(?:basic|core|combat|quick|game|5e|d&d 5e|npc|monster|creature|full) )?"
    r"(?:stat ?blocks?|stats|statistics|combat|defen[cs]es?|attributes|ability scores|info|details"
    r"|information|mechanics|profile|vitals|proficiencies|senses(?: \S+ languages)?)"
)
_AROUND_A_HEADING = re.compile(r"^\W+|\W*(?:\(.*)?$")
_TITLE = re.compile(
    r"([^\W\d_a-z][^.:!?()\u2014]{0,60}?(?:\([^()]{0,80}+\) ?){0,2}+)"
    r"(?:[.:!\u2014]| - |(?<=\) )|(?= \+\d)) ?"
)
_NOT_A_TITLE = re.compile(
    r"(?:Hit|Miss|Hit or Miss|(?:\w+ )?Failure.*|Success|Trigger|Response|At [Ww]ill"
    r"|Cantrips.*|DC.*|Damage|To Hit|Reach|Range"
    r"|(?:Melee|Ranged).* Attack(?: Roll)?|\w+ Saving Throw)$"
)
_SMALL_WORDS = {
    "of", "the", "and", "or", "in", "a", "an", "to", "with", "from", "on", "for", "by", "at",
}  # fmt: skip
_ABOUT_PLAY = re.compile(r"target|creature|sav(?:e|ing)|damage|Hit|Failure|Success|attack")
_A_SCORE = re.compile(r"(?i)(?:str|dex|con|int|wis|cha)\b")


def is_title_case(text: str) -> bool:
    words = text.partition("(")[0].split()
    return len(words) <= 7 and all(not word[0].islower() or word in _SMALL_WORDS for word in words)


@lru_cache(maxsize=1024)
def _letters_of(line: str) -> str:
    return _AROUND_A_HEADING.sub("", line.lower()) if len(line) < 50 else ""


def is_a_part_of_a_block(heading: str) -> bool:
    """Such as `Stats`, which is no creature's name."""
    letters = _letters_of(heading)
    return letters in _SECTIONS or bool(_OVER_FIGURES.fullmatch(letters))


def parts_of(
    body: str, section: Section | None = None, level: int = 0
) -> tuple[list[str], list[Feature]]:
    """`body` has been through `plain_lines`. A heading as high as its name's `level` ends it."""
    figures: list[str] = []
    features: list[tuple[Section, str, list[str]]] = []
    current, after_a_gap, section_level = figures, False, 0
    if section:
        features.append((section, "", current := []))
    for raw in body.split("\n", _MOST_LINES)[:_MOST_LINES]:
        line = raw.strip(MARKS)
        if not line:
            after_a_gap = True
            continue
        is_closed = current is figures or not current or current[-1][-1:] in ".:)!"
        if current is figures and line[0] in "+-0123456789" and raw[0] != HEADING:
            current.append(line)  # A table of scores may have a line for each number.
        elif heading := _SECTIONS.get(_letters_of(line[:50])):
            section, section_level, current = heading, level_of(raw), []
            features.append((section, "", current))
        elif raw[0] == HEADING and not LABEL.match(line):
            if is_a_part_of_a_block(line):
                section, current = None, figures
            elif 0 < section_level < level_of(raw):
                features.append((section or "trait", line.rstrip(".:"), current := []))
            elif features or not 0 < level < level_of(raw):
                break
            else:
                current = []
        elif section in (None, "trait") and _is_a_figure(line, current is figures, is_closed):
            current = figures
            current.append(line)
        elif title := _title(line, raw[0] == BOLD, is_closed or after_a_gap):
            current = [line[title.end() :]]
            features.append((section or "trait", title[1].strip(), current))
        elif raw[0] == BOLD and current is not figures and _is_a_bare_title(line):
            features.append((section or "trait", line, current := []))
        elif is_closed and current and _is_lore(line, current, current is figures, after_a_gap):
            current = []
        else:
            current.append(line)
        after_a_gap = False
    return figures, [
        Feature(where, name, " ".join(lines).strip())
        for where, name, lines in features[:MOST_FEATURES]
    ]


def _is_a_bare_title(line: str) -> bool:
    return is_title_case(line) and ":" not in line


def _title(line: str, bold: bool, after_a_stop: bool) -> re.Match[str] | None:
    title = _TITLE.match(line)
    if title is None or _NOT_A_TITLE.match(title[1]):
        return None
    if bold or (after_a_stop and is_title_case(title[1])):
        return title
    return title if ATTACK.match(line[title.end() : title.end() + 60].lower()) else None


def _is_a_figure(line: str, among_figures: bool, is_closed: bool) -> bool:
    label = LABEL.match(line)
    if label is None:
        return among_figures and bool(_A_SCORE.match(line))
    return among_figures or (not line[0].islower() and (bool(label[2]) or is_closed))


def _is_lore(line: str, before: list[str], after_figures: bool, after_a_gap: bool) -> bool:
    if not after_figures:
        return after_a_gap and not _ABOUT_PLAY.search(line)
    is_a_sentence = len(line) > 40 and line[0].isupper() and not any(map(str.isdigit, line[:20]))
    return is_a_sentence and (after_a_gap or before[-1][-1] not in ",;/")
