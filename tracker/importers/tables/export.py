"""The party as a sheet that `sheets` reads back."""

import csv
import io

from tracker.audience.board import Board
from tracker.audience.creatures import SeenCreature
from tracker.importers.cells import defused
from tracker.importers.own_actions import action_cell, names_cell
from tracker.importers.tables.headers import POOL_PREFIX
from tracker.rules.core.blocks import PLAIN_ACTION, PLAIN_FIELDS, Stats
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.kinds import SCORES

_ALWAYS = {
    "level": "Level", "hp": "HP", "ac": "AC", "mod": "Init Mod", "wil": "WIL", "wis": "WIS",
    "cha": "CHA", "resolve": "Resolve", "will": "Will",
}  # fmt: skip
_IN_CAPITALS = (*SCORES, "cr", "xp", "hd", "thac0")
_TOLD_OTHERWISE = ("name", "pc", "ally", "init")
_TITLES = _ALWAYS | {
    name: name.upper() if name in _IN_CAPITALS else name.capitalize()
    for name in FIELDS
    if name not in (*_ALWAYS, *_TOLD_OTHERWISE)
}


def party_csv(board: Board) -> str:
    rows = [_row(member) for member in sorted(board.party, key=lambda member: member.id)]
    given = dict.fromkeys(title for row in rows for title in row)
    fields = (title for name, title in _TITLES.items() if name in _ALWAYS or title in given)
    actions = sorted((title for title in given if title.startswith("Action ")), key=len)
    others = (title for title in given if title not in actions)
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(["Name", "Side", *fields, *others, *actions]))
    writer.writeheader()
    for row in rows:
        writer.writerow({t: defused(on) if isinstance(on, str) else on for t, on in row.items()})
    return text.getvalue()


def _row(member: SeenCreature) -> dict[str, object]:
    stats = member.block.stats if member.block else Stats()
    row: dict[str, object] = {"Name": member.name, "Side": "pc" if member.pc else "ally"}
    for name, value in (dict(member.fields) | stats.fields).items():
        if name in _TITLES:
            row[_TITLES[name]] = "yes" if value is True else value
    if member.wounds:
        row["Current HP"] = member.hp
    for pool in member.own_pools:
        row[f"{POOL_PREFIX} {defused(pool.name)}"] = f"{pool.size} {pool.refill}"
    return row | {title: text for title, text in _block_cells(stats).items() if text}


def _block_cells(stats: Stats) -> dict[str, str]:
    is_from_fields = bool(stats.fields.keys() & PLAIN_FIELDS)
    actions = (a for a in stats.actions if not (is_from_fields and a.name == PLAIN_ACTION))
    return {
        "Creature type": stats.type,
        "Usual attacks": names_cell(stats.usual),
        "Usual ranged attacks": names_cell(stats.usual_ranged),
        "Trait names": names_cell(stats.traits),
        **{f"Action {number}": action_cell(each) for number, each in enumerate(actions, start=1)},
    }
