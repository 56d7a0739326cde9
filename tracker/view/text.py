"""Lines of text, measured in terminal cells. There is no markup: users' text stays text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

Span = tuple[str, str]  # Text, and the role that the stylesheets colour.
Line = tuple[Span, ...]

ROLES = (
    "plain", "faint", "strong", "key", "turn", "cursor", "resolve", "will", "pool", "healthy",
    "hurt", "danger", "effect", "secret", "due", "asking", "gm",
)  # fmt: skip
BLANK: Line = ()

_ASCII_GLYPHS = str.maketrans("■·─│█▀▄", "#.-|###")
_BLOCKS = re.compile("(█+)")
_REVERSED = {"healthy": "turn", "asking": "due"}
_WORDS = re.compile(r"\S+\s*|\s+")


def plain(text: str) -> Span:
    return (text, "plain")


def faint(text: str) -> Span:
    return (text, "faint")


def strong(text: str) -> Span:
    return (text, "strong")


def text_of(line: Iterable[Span]) -> str:
    return "".join([text for text, _ in line])


def width_of(line: Iterable[Span]) -> int:
    return cell_len(text_of(line))


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, max(0, width - 2)).rstrip() + ".."[: max(0, width)]


def fit(text: str, width: int) -> str:
    return set_cell_size(clip(text, width), max(0, width))


def clip_line(line: Line, width: int) -> Line:
    if width_of(line) <= width:
        return line
    kept: list[Span] = []
    for text, role in line:
        if cell_len(text) > width - 2:
            return (*kept, (clip(text + "...", width), role))
        kept.append((text, role))
        width -= cell_len(text)
    return tuple(kept)


def fit_line(line: Line, width: int) -> Line:
    line = clip_line(line, width)
    return (*line, plain(" " * (width - width_of(line))))


def spread(left: Line, right: Line, width: int) -> Line:
    """Push `right` to the edge. `left` gives way when there is no room for both."""
    return (*fit_line(left, width - width_of(right) - 1), plain(" "), *right) if right else left


def padded(lines: list[Line], height: int) -> list[Line]:
    return lines[: max(0, height)] + [BLANK] * (height - len(lines))


def joined(parts: Iterable[Line], separator: Span) -> Line:
    return tuple([span for part in parts if part for span in (separator, *part)][1:])


@lru_cache(maxsize=128)
def wrap(line: Line, width: int, margin: int = 1, hang: int = 2) -> tuple[Line, ...]:
    """Break at spaces. Later lines hang further in than the first."""
    lines: list[list[Span]] = [[plain(" " * margin)]]
    used = margin
    for text, role in line:
        for word in _WORDS.findall(text):
            for piece in chop_cells(word, max(2, width - margin - hang)):
                if used + cell_len(piece.rstrip()) > width and piece.strip():
                    lines.append([plain(" " * (margin + hang))])
                    used = margin + hang
                if lines[-1][-1][1] == role:
                    lines[-1][-1] = (lines[-1][-1][0] + piece, role)
                else:
                    lines[-1].append((piece, role))
                used += cell_len(piece)
    return tuple((*spans[:-1], (spans[-1][0].rstrip(), spans[-1][1])) for spans in lines)


def first_lines(lines: Sequence[Line], count: int, width: int) -> list[Line]:
    """If some are left out, the last one kept ends in dots."""
    if len(lines) <= count or count < 1:
        return list(lines[: max(0, count)])
    last = lines[count - 1]
    run_on = clip_line((*last, faint("." * width)), min(width, width_of(last) + 2))
    return [*lines[: count - 1], run_on]


def rule(title: Line, width: int) -> Line:
    head = clip_line((faint("── "), *title, plain(" ")), width)
    return (*head, faint("─" * (width - width_of(head))))


def meter(now: int, size: int, cells: int, role: str, stretch: bool = False) -> Line:
    """A pip a point, or to scale. It looks full only when it is, and empty likewise."""
    full = max(0, now)
    if size > cells or stretch:
        full = min(-(-full * cells // size), cells - (now < size)) if cells else 0
    else:
        cells = size
    return (("■" * full, role), faint("·" * (cells - full)))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def in_ascii(text: str) -> str:
    """The same width in plain ASCII: accents are dropped, and other letters become `?`."""
    text = text.translate(_ASCII_GLYPHS)
    return text if text.isascii() else "".join(map(_ascii_letter, text))


def line_in_ascii(line: Line) -> Line:
    if text_of(line).isascii():
        return line
    spans: list[Span] = []
    for text, role in line:
        # Large letters are made solid by a role that is reversed.
        for place, part in enumerate(_BLOCKS.split(text)):
            spans.append((in_ascii(part), _REVERSED.get(role, "cursor") if place % 2 else role))
    return tuple(spans)


def _ascii_letter(letter: str) -> str:
    base, width = unicodedata.normalize("NFKD", letter)[0], cell_len(letter)
    return (base if base.isascii() else "?") * width
