"""Finding stat blocks amid other text."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from tracker.importers.prose.heads import Head, head_of
from tracker.importers.prose.labels import read_labelled
from tracker.importers.prose.markup import plain_lines
from tracker.importers.prose.parts import parts_of
from tracker.importers.records import Record
from tracker.rules.core.problems import Mistake

LONGEST_BLOCK = 20_000
MOST_ARMOR_CLASSES = 100_000

_ARMOR = re.compile(
    r"A(?:C|rmou?r [Cc]lass(?: \(AC\))?|RMOU?R CLASS|rmou?r(?= ?:))[ :.=]{0,4}\n{0,2}[-\[]?\d"
)
_LIFE = re.compile(r"h(?:it points?|p|it dic?e|d|ealth)[ :.=)\n]{0,5}\d|hp(?<=\dhp)|hp(?<=\d hp)")


def read_blocks(text: str, title: str = "") -> Iterator[Record]:
    """A first block with no name above it takes the title, as a note does from its file."""
    text = plain_lines(text)
    places = [armor.start() for armor in islice(_ARMOR.finditer(text), MOST_ARMOR_CLASSES + 1)]
    if len(places) > MOST_ARMOR_CLASSES:
        raise Mistake(f"A text can have at most {MOST_ARMOR_CLASSES:,} armour classes in it.")
    end = Head(len(text), len(text))
    for head, following in pairwise(chain(_heads(text, places, title), [end])):
        body = text[head.figures : min(following.start, head.figures + LONGEST_BLOCK)]
        figures, features = parts_of(_within_its_brackets(body), level=head.level)
        cells = read_labelled(figures)
        yield Record(head.name, cells | {"type": head.type} if head.type else cells, features)


def _heads(text: str, armor_classes: list[int], title: str) -> Iterator[Head]:
    floor = 0  # No block begins above the last one's armour class.
    for armor in armor_classes:
        if text[armor - 1].isalnum():
            continue
        if not _LIFE.search(text[max(floor, armor - 200) : armor + 400].lower()):
            continue
        if head := head_of(text, floor, armor, "" if floor else title):
            yield head
            floor = armor


def _within_its_brackets(body: str) -> str:
    """`Ghoul (AC 6, HD 2) waits here.`"""
    depth = 0
    for bracket in re.finditer(r"[()]", body[:600].partition("\n\n")[0]):
        depth += 1 if bracket[0] == "(" else -1
        if depth < 0 and body.count("\n", 0, bracket.start()) < 3:
            return body[: bracket.start()]
    return body
