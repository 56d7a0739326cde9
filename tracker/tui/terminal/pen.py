"""The bytes that turn one line on the screen into another.

Textual lays the panes out and paints them whole. It would repaint a changed line from the pane's
edge and name both colours for every span, which is three times as much to send.
"""

from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style

from tracker.view.text import Line, plain, width_of

_DEFAULT_INK, _DEFAULT_PAPER = "39", "49"


class Look(NamedTuple):
    """A code of SGR for each. The defaults are the terminal's own."""

    weight: str = "22"
    reverse: str = "27"
    ink: str = _DEFAULT_INK
    paper: str = _DEFAULT_PAPER


_BARE = Look()


def look_of(style: Style) -> Look:
    ink, paper = (
        colour and ";".join(colour.get_ansi_codes(is_ink))
        for colour, is_ink in ((style.color, True), (style.bgcolor, False))
    )
    weight = "1" if style.bold else "2" if style.dim else _BARE.weight
    reverse = "7" if style.reverse else _BARE.reverse
    return Look(weight, reverse, ink or _DEFAULT_INK, paper or _DEFAULT_PAPER)


def _change(old: Look, new: Look) -> str:
    if old == new:
        return ""
    if new == _BARE:
        return "\x1b[0m"
    codes = [now for was, now in zip(old, new, strict=True) if was != now]
    if {old.weight, new.weight} == {"1", "2"}:  # Bold and faint would add up.
        codes.insert(0, _BARE.weight)
    return f"\x1b[{';'.join(codes)}m"


class Pen:
    """It starts and ends each piece of writing in the terminal's own colours."""

    def __init__(self, looks: dict[str, Look]) -> None:
        roles = looks | {"": _BARE}
        self._changes = {
            old: {new: _change(roles[old], roles[new]) for new in roles} for old in roles
        }
        self._grounds = {  # All that shows of a role in a space.
            role: look.paper if look.reverse == _BARE.reverse else role
            for role, look in roles.items()
        }
        self._role = ""
        self._written: list[str] = []

    def rewrite(self, x: int, y: int, old: Line, new: Line) -> None:
        skipped, spans = _difference(old, new)
        write, changes, grounds, held = (
            self._written.append,
            self._changes,
            self._grounds,
            self._role,
        )
        write(f"\x1b[{y + 1};{x + skipped + 1}H")
        for text, role in spans:
            if text.strip(" ") or (text and grounds[role] != grounds[held]):
                write(changes[held][role])
                held = role
            write(text)
        self._role = held

    def lift(self) -> str:
        """All that was written since it was last lifted."""
        written = "".join(self._written) + self._changes[self._role][""]
        self._written, self._role = [], ""
        return written


def _difference(old: Line, new: Line) -> tuple[int, Line]:
    """How many cells stay as they are, and the spans to write after them."""
    skipped = first = 0
    for was, now in zip(old, new, strict=False):
        # Terminals differ on how wide odd letters are, so the pen does not jump over them.
        if was != now or cell_len(now[0]) != len(now[0]):
            break
        skipped, first = skipped + len(now[0]), first + 1
    old, new = old[first:], new[first:]
    if shrunk := width_of(old) - width_of(new):
        return skipped, (*new, plain(" " * shrunk))
    last = len(new)
    for was, now in zip(reversed(old), reversed(new), strict=False):
        if was != now:
            break
        last -= 1
    return skipped, new[:last]
