"""Markdown, HTML and a PDF's typography to plain lines."""

import html
import re

from tracker.rules.core import limits

# All that is kept of the markup: how a line began.
HEADING, BOLD, ITALIC = "\x01", "\x02", "\x03"
MARKS = f"{HEADING}{BOLD}{ITALIC} "

FRONT_MATTER = re.compile(r"---[ \t]*\r?\n(.*?)\r?\n---", re.DOTALL)

_LETTERS = {
    **dict.fromkeys("\u2212\u2010\u2011\u2012\u2013", "-"),
    **dict.fromkeys("\t\u00a0\u2002\u2003\u2009\u202f", " "),
    **dict.fromkeys("\r\f\v\u2028\u2029", "\n"),
    **dict.fromkeys(f"\u00ad\u200b\ufeff{HEADING}{BOLD}{ITALIC}", ""),
    "\u2019": "'", "\u2018": "'", "\u00d7": "x", "\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl",
    "\u00bd": "1/2", "\u00bc": "1/4", "\u215b": "1/8", "\u2044": "/",
}  # fmt: skip
_ODD_LETTER = re.compile(f"[{''.join(_LETTERS)}]")
_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{0,200}+\|)?([^\[\]\n]{0,200}+)\]\]")
_WEB_LINK = re.compile(r"\[([^\[\]\n]{0,200}+)\]\([^()\[\s]{0,300}+(?: \"[^\"\n]{0,200}+\")?\)")
_PICTURE = re.compile(r"!\[(?:\[[^\[\]\n]{0,200}+\]\]|[^\[\]\n]{0,200}+\]\([^()\n]{0,300}+\))")
# Obsidian's Dice Roller, with what it shows, and the bracket of a plain copy after it.
_ROLLER = re.compile(r"`dice: ?([^`|\n]{1,40}+)[^`\n]{0,80}?(?:text\(([^`()\n]{1,20})\))?`( \()?")
_ATTRIBUTES = r"(?:[ /\n][^<>]{0,500}+)?>"
_TAGS = (
    (re.compile(rf"</t[dh]>\s*+(?:<t[dh]{_ATTRIBUTES})?|<dd>"), " "),
    (re.compile(rf"</?(?:strong|b){_ATTRIBUTES}"), "**"),
    (re.compile(rf"<(?:/?(?:br|p|div|li|tr|hr|dt|table|caption)|/h[1-6]){_ATTRIBUTES}"), "\n"),
    *((re.compile(rf"<h{level}{_ATTRIBUTES}"), f"\n{'#' * level} ") for level in range(1, 7)),
    (re.compile(rf"</?[a-zA-Z][a-zA-Z0-9-]{{0,30}}+{_ATTRIBUTES}"), ""),
)
_ENTITY = re.compile(r"&#?\w{1,10};")
# After a bold title that has no stop of its own.
_OPENS_A_SENTENCE = (
    r"(?:The|An?|It|He|She|They|This|When|While|If|Each|As|On|Once|Makes?|Melee|Ranged)"
)
# Each begins with a plain character, which a search skips to. That is several times quicker.
_STEPS = (
    (re.compile(r"\n[ >]++(?:\[![\w-]{1,30}\][+-]?)?"), "\n"),
    (re.compile(r"\n[-+*\u2022\u25e6\u25aa\u25cf\u25b6] ++"), "\n"),
    (
        re.compile(r"\n(?:[-_*=:| ]++|\{\{[^\n]*+|\}\}|```[\w-]*+|\\(?:page|column)\w*+)(?=\n)"),
        "\n",
    ),
    (
        re.compile(rf"\n\*\*\*?([^*\n]{{1,60}}+)(?<![.:!_ ])\*++ (?=[*_]?{_OPENS_A_SENTENCE}\b)"),
        r"\n**\1. ",
    ),
    (re.compile(r"\n(?:\*\*|__|_\*\*)"), f"\n{BOLD}"),
    (re.compile(r"\n[*_](?=\w)"), f"\n{ITALIC}"),
    (re.compile(r': "([^"\n]{0,200}+)"(?= *\n)'), r": \1"),  # As in a note's front matter.
)
_SPACES = re.compile(r"  ++")
_HASHES = re.compile(r"\n(#{1,6}+)(?!A[Tt]| of | A[Tt]:) *+")


def plain_letters(text: str) -> str:
    return _ODD_LETTER.sub(lambda letter: _LETTERS[letter[0]], text.replace("\r\n", "\n"))


def _as_printed(roller: re.Match[str]) -> str:
    dice, shown, copy = roller.groups("")
    return shown + copy or f"({dice})"


def without_links(text: str) -> str:
    """Each leaves its words, and a picture nothing."""
    return _WEB_LINK.sub(r"\1", _LINK.sub(r"\1", _PICTURE.sub("", text))) if "[" in text else text


def _without_inline_markup(text: str) -> str:
    text = without_links(_ROLLER.sub(_as_printed, text) if "`dice" in text else text)
    for tags, replacement in _TAGS if "<" in text else ():
        text = tags.sub(replacement, text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return plain_letters(text)


def _without_emphasis(text: str) -> str:
    for mark in "*_`\\":
        text = text.replace(mark, "")
    return text


def plain_lines(text: str) -> str:
    """It begins and ends with a line break. A table's cells are parted by spaces."""
    text = f"\n{_without_inline_markup(text)}\n".replace("|", " ").replace("::", ":")
    for pattern, replacement in _STEPS:
        text = pattern.sub(replacement, text)
    text = _HASHES.sub(lambda hashes: "\n" + HEADING * len(hashes[1]), text)
    return _SPACES.sub(" ", _without_emphasis(text))


def level_of(line: str) -> int:
    """Of a heading, from 1. Any other line's is 0."""
    return len(line) - len(line.lstrip(HEADING))


def plain_words(text: str) -> str:
    return " ".join(_without_emphasis(_without_inline_markup(text)).split())


def as_a_name(text: str) -> str:
    """Cut and cleaned, where a creature's own name would be refused."""
    return " ".join(limits.UNPRINTABLE.sub(" ", text[: limits.NAME_LENGTH]).split())
