"""Finding stat blocks amid other text."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from tracker.importers.prose.features import Feature
from tracker.importers.prose.heads import Head, head_of
from tracker.importers.prose.labels import read_labelled
from tracker.importers.prose.markup import HEADING, plain_lines
from tracker.importers.prose.parts import parts_of
from tracker.importers.prose.scores import read_scores
from tracker.importers.records import ATTACK_CELLS, Record
from tracker.rules.core.blocks import PLAIN_ACTION
from tracker.rules.core.problems import Mistake

LONGEST_BLOCK = 20_000
MOST_NAMELESS = 10_000
_HP_BEFORE, _HP_AFTER = 200, 400  # How far from its armour class a block may give them.

_ARMOR = re.compile(
    r"A(?:C|rmou?r [Cc]lass|RMOU?R CLASS|rmou?r(?= ?:))(?: \([A-Za-z ]{2,12}\))?[ :.=]{0,4}\n{0,2}"
    r"[-\[]?\d"
)
# `AC 13, HP 22, Bite +5 to hit, 1d6+3`, on the line that has the hit points.
_ATTACK_BESIDE = re.compile(
    r"\b(?:HP|hp)\b[^\n]{0,60}?[,;.] (?:([A-Z][a-z]+(?: [A-Za-z]+)?):? )?(\+\d\d? to hit\b[^\n]*)"
)
_OBSIDIANS_MARK = "\n^statblock"  # It lets other notes embed this note's block.
_FIRST_HEADING = re.compile(rf"\n{HEADING}(\w[^\n]{{0,69}}?) ?\n")
_LIFE = re.compile(
    r"[Hh](?i:it points?|p|it dic?e|d|ealth)(?:[ :.=()\n]{0,5}\d|(?<=\d[Hh][Pp])|(?<=\d [Hh][Pp]))"
)


def read_blocks(text: str, title: str = "") -> Iterator[Record]:
    """A first block with no name above it takes the title, as a note does from its file."""
    text = plain_lines(text)
    end = Head(len(text), len(text))
    for number, (head, following) in enumerate(pairwise(chain(_heads(text, title), [end]))):
        if not head.name:
            yield Record("", {})  # It still ends the block before it.
            continue
        body = text[head.figures : min(following.start, head.figures + LONGEST_BLOCK)]
        if number == 0 and following is end:
            head = _as_its_note_calls_it(head, text, body.lower())
        figures, features = parts_of(_within_its_brackets(body), level=head.level)
        cells = read_labelled(figures)
        if not cells.keys() & ATTACK_CELLS and (beside := _ATTACK_BESIDE.search(body, 0, 300)):
            features = [Feature("action", beside[1] or PLAIN_ACTION, beside[2]), *features]
        if "str" not in cells:  # A character's sheet has them first.
            cells = read_scores(text[max(head.start, head.figures - 2_000) : head.figures]) | cells
        yield Record(head.name, cells | {"type": head.type} if head.type else cells, features)


def _as_its_note_calls_it(head: Head, text: str, body: str) -> Head:
    """A note on one creature may have its block under some heading of its lore."""
    heading = _FIRST_HEADING.search(text, 0, head.start)
    if not heading or head.name.lower() in body:
        return head
    is_about_it = f"the {heading[1].lower()}" in body or _OBSIDIANS_MARK in body
    return head._replace(name=heading[1], level=1) if is_about_it else head


def _heads(text: str, title: str) -> Iterator[Head]:
    """No block begins above the armour class before its own, so no line is searched twice."""
    floor = nameless = 0
    for armor in _armor_beside_hit_points(text):
        if head := head_of(text, floor, armor, "" if floor else title):
            yield head
        if not (head and head.name) and (nameless := nameless + 1) > MOST_NAMELESS:
            raise Mistake(f"It gives an AC and HP with no name over {MOST_NAMELESS:,} times.")
        floor = armor


def _armor_beside_hit_points(text: str) -> Iterator[int]:
    at = 0
    for life in _LIFE.finditer(text):
        near = _ARMOR.finditer(text, max(at, life.start() - _HP_AFTER), life.end() + _HP_BEFORE)
        for armor in near:
            if not text[armor.start() - 1].isalnum():
                yield armor.start()
            at = armor.end()
        at = max(at, life.end() + _HP_BEFORE - 40)  # One may have been cut off at the end.


def _within_its_brackets(body: str) -> str:
    """`Ghoul (AC 6, HD 2) waits here.`"""
    depth = 0
    for bracket in re.finditer(r"[()]", body[:600].partition("\n\n")[0]):
        depth += 1 if bracket[0] == "(" else -1
        if depth < 0 and body.count("\n", 0, bracket.start()) < 3:
            return body[: bracket.start()]
    return body
