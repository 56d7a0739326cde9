"""What a terminal shows, as SVG."""

from html import escape
from itertools import groupby

WIDTH, HEIGHT, MARGIN = 9.6, 20, 12

_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")

# Terminals draw these as shapes that meet, which a font's do not: the top and height of each.
_BARS = {"█": (0, HEIGHT), "▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT // 2), "─": (10, 1)}
_UPRIGHT = "│"


def _palette(ink, paper, colours):
    named = dict(zip(_NAMES, colours.split(), strict=True))
    bright = {"brightbrown": "f5d76e", "brightwhite": "ffffff"}
    return named | bright | {"ink": ink, "paper": paper}


DARK = _palette("d8dce4", "16181d", "16181d f27878 82c98a f0c060 6c9ef8 c79bf2 5fc8e0 d8dce4")
LIGHT = _palette("24272e", "ffffff", "000000 c01c28 26803a a2734c 12488b a347ba 0a8a9a d0cfcc")


def _look(cell, palette):
    ink = palette["ink"] if cell.fg == "default" else palette.get(cell.fg, cell.fg)
    paper = palette["paper"] if cell.bg == "default" else palette.get(cell.bg, cell.bg)
    return (*((paper, ink) if cell.reverse else (ink, paper)), cell.bold, cell.blink)


def svg_of(screen, palette=DARK):
    if (paper := screen.buffer[screen.lines - 1][screen.columns - 1].bg) != "default":
        palette = palette | {"paper": paper}  # A theme's.
    size = f'width="{screen.columns * WIDTH + 2 * MARGIN:g}"'
    size += f' height="{screen.lines * HEIGHT + 2 * MARGIN}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-size="16"'
        ' font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">',
        f'<rect {size} rx="8" fill="#{palette["paper"]}"/>',
    ]
    for row in range(screen.lines):
        cells = [(column, screen.buffer[row][column]) for column in range(screen.columns)]
        for look, run in groupby(cells, lambda each: _look(each[1], palette)):
            parts += _run(list(run), row, look, palette)
    return "\n".join([*parts, "</svg>\n"])


def _run(run, row, look, palette):
    ink, paper, bold, faint = look
    top = MARGIN + row * HEIGHT
    if paper != palette["paper"]:
        place = f'x="{MARGIN + run[0][0] * WIDTH:g}" y="{top}"'
        yield f'<rect {place} width="{len(run) * WIDTH + 0.5:g}" height="20.5" fill="#{paper}"/>'
    style = f'fill="#{ink}"' + (' opacity=".55"' if faint else "")
    if path := "".join(_shapes(run, top)):
        yield f'<path d="{path}" {style} shape-rendering="crispEdges"/>'
    if bold:
        style += ' font-weight="bold"'
    for is_word, cells in groupby(run, lambda each: each[1].data not in (" ", _UPRIGHT, *_BARS)):
        if is_word:
            columns, letters = zip(*((column, cell.data) for column, cell in cells), strict=True)
            place = f'x="{MARGIN + columns[0] * WIDTH:g}" y="{top + 15}"'
            length = f'textLength="{len(columns) * WIDTH:g}"'
            yield f"<text {place} {length} {style}>{escape(''.join(letters))}</text>"


def _shapes(run, top):
    for letter, cells in groupby(run, lambda each: each[1].data):
        columns = [column for column, _ in cells]
        left, length = MARGIN + columns[0] * WIDTH, len(columns) * WIDTH
        if letter in _BARS:
            down, height = _BARS[letter]
            yield f"M{left:g} {top + down}h{length:g}v{height}h-{length:g}z"
        elif letter == _UPRIGHT:
            yield f"M{left + 4:g} {top}h1v{HEIGHT}h-1z"
