"""Challenge ratings and hit dice, and the figures that follow from them."""

import re

from tracker.rules.core import limits
from tracker.rules.core.kinds import OLD_SAVES
from tracker.rules.core.notation import Amount, read_amount
from tracker.rules.core.problems import Mistake, quoted

XP_BY_CR = dict(
    zip(
        ["0", "1/8", "1/4", "1/2", *map(str, range(1, 31))],
        (10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400,
         10000, 11500, 13000, 15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000,
         90000, 105000, 120000, 135000, 155000),
        strict=True,
    )
)  # fmt: skip
_FRACTIONS = {
    "0.125": "1/8", ".125": "1/8", "⅛": "1/8", "0.25": "1/4", ".25": "1/4", "¼": "1/4",
    "0.5": "1/2", ".5": "1/2", "½": "1/2",
}  # fmt: skip
_SMALL = {"1/2": "1d4", "1/4": "1d2", "1/8": "1"}
_HIT_DICE = re.compile(r"([0-9]{1,3})(?:d8)?([+-][0-9]{1,3})?")
# A row for each three hit dice, in the order of OLD_SAVES.
_MONSTER_SAVES = (
    (12, 13, 14, 15, 16), (10, 11, 12, 13, 14), (8, 9, 10, 10, 12), (6, 7, 8, 8, 10),
    (4, 5, 6, 5, 8), (2, 3, 4, 3, 6), (2, 2, 2, 2, 4), (2, 2, 2, 2, 2),
)  # fmt: skip
NOVICE_THAC0 = 19


def read_cr(text: str) -> str:
    text = _FRACTIONS.get(text.replace(",", "."), text)
    if text in ("1/8", "1/6", "1/4", "1/3", "1/2"):
        return text
    if not text.isdecimal():
        raise Mistake(f"A CR is a whole number or a fraction such as 1/4, not {quoted(text)}.")
    return str(limits.checked_number(text, "A CR", 0, limits.LEVEL))


def cr_value(cr: str) -> float:
    return 1 / int(cr[2:]) if "/" in cr else int(cr)


def read_hit_dice(text: str) -> str:
    text = limits.in_plain_signs(text).replace(" ", "").rstrip("*")
    text = _FRACTIONS.get(text, text)
    if text in _SMALL:
        return text
    match = _HIT_DICE.fullmatch(text)
    if match is None or int(match[1]) == 0:
        raise Mistake(f"Hit dice are written 3, 3+1, 1-1 or 1/2, not {quoted(text)}.")
    return f"{int(match[1])}{match[2] or ''}"


def hit_points_by(hd: str) -> Amount:
    return read_amount(_SMALL.get(hd) or _HIT_DICE.sub(r"\1d8\2", hd), "HP", 1, limits.AMOUNT)


def _whole_dice(hd: str) -> int:
    match = _HIT_DICE.fullmatch(hd)
    return int(match[1]) if match else 1


def thac0_by(hd: str) -> int:
    dice = _whole_dice(hd) + ("+" in hd)
    return 20 - dice if dice <= 7 else max(5, 12 - (dice - 8) // 2)


def save_by(hd: str, kind: str) -> int:
    row = min((_whole_dice(hd) - 1) // 3, len(_MONSTER_SAVES) - 1)
    return _MONSTER_SAVES[row][OLD_SAVES.index(kind)]
