"""Large letters, built from blocks, for a screen across the room."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from tracker.rules.roster.names import split_number

# Each strip names its letters, and then draws them.
_STRIPS = """
A     B     C     D     E     F     G     H     I     J     K     L     M     N
.##.  ###.  .###  ###.  ###   ###   .###  #..#  ###   ..#   #..#  #..   #...# #..#
#..#  #..#  #...  #..#  #..   #..   #...  #..#  .#.   ..#   #.#.  #..   ##.## ##.#
####  ###.  #...  #..#  ##.   ##.   #.##  ####  .#.   ..#   ##..  #..   #.#.# #.##
#..#  #..#  #...  #..#  #..   #..   #..#  #..#  .#.   #.#   #.#.  #..   #...# #..#
#..#  ###.  .###  ###.  ###   #..   .###  #..#  ###   .#.   #..#  ###   #...# #..#

O     P     Q     R     S     T     U     V     W     X     Y     Z     '     -
.##.  ###.  .##.  ###.  .###  ###   #..#  #...# #...# #.#   #.#   ####  #     ..
#..#  #..#  #..#  #..#  #...  .#.   #..#  #...# #...# #.#   #.#   ...#  #     ..
#..#  ###.  #..#  ###.  .##.  .#.   #..#  .#.#. #.#.# .#.   .#.   .##.  .     ##
#..#  #...  #.#.  #.#.  ...#  .#.   #..#  .#.#. ##.## #.#   .#.   #...  .     ..
.##.  #...  .#.#  #..#  ###.  .#.   .##.  ..#.. #...# #.#   .#.   ####  .     ..

0     1     2     3     4     5     6     7     8     9     .     ,     (     )
###   .#.   ###   ###   #.#   ###   ###   ###   ###   ###   .     .     .#    #.
#.#   ##.   ..#   ..#   #.#   #..   #..   ..#   #.#   #.#   .     .     #.    .#
#.#   .#.   ###   .##   ###   ###   ###   ..#   ###   ###   .     .     #.    .#
#.#   .#.   #..   ..#   ..#   ..#   #.#   ..#   #.#   ..#   .     #     #.    .#
###   ###   ###   ###   ..#   ###   ###   ..#   ###   ###   #     #     .#    #.
"""
_DOTS = {" ": (".",) * 5} | {
    letter: tuple(rows)
    for strip in _STRIPS.strip().split("\n\n")
    for letter, *rows in zip(*map(str.split, strip.splitlines()), strict=True)
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


class Size(NamedTuple):
    rows: int
    columns_a_dot: int


SMALL = Size(3, 1)  # Of half blocks, which ASCII and some of the Linux console's fonts lack.
TALL = Size(5, 1)
LARGE = Size(5, 2)


def large(text: str, size: Size) -> list[str]:
    """Rows of one width, or none if the text has a letter that cannot be drawn."""
    bare = unicodedata.normalize("NFKD", text.upper())
    letters = [letter for letter in bare if not unicodedata.combining(letter)]
    if not letters or not all(letter in _DOTS for letter in letters):
        return []
    dots = [".".join(row) for row in zip(*map(_DOTS.__getitem__, letters), strict=True)]
    if size is SMALL:
        dots.insert(0, "." * len(dots[0]))
        return [
            "".join([_HALVES[upper + lower] for upper, lower in zip(*dots[y : y + 2], strict=True)])
            for y in (0, 2, 4)
        ]
    ink, gap = "█" * size.columns_a_dot, " " * size.columns_a_dot
    return [row.replace("#", ink).replace(".", gap) for row in dots]


@lru_cache(maxsize=16)
def large_name(name: str, is_pc: bool, sizes: tuple[Size, ...], width: int) -> list[str]:
    """In the first size that fits. Failing that a PC goes by its first word, and a foe by its
    last. A copy keeps its number."""
    stem, number = split_number(name)
    word = (stem.split() or [""])[0 if is_pc else -1]
    suffix = "" if number is None else f" {number}"
    cut = (f"{word[:length]}.{suffix}" for length in range(min(len(word) - 2, width // 4), 2, -1))
    for text in (name, word + suffix, *cut):
        for size in sizes:
            rows = large(text, size)
            if rows and len(rows[0]) <= width:
                return rows
    return []
