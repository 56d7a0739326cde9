"""The party as a sheet that `sheets` reads back."""

import csv
import io

from tracker.audience.board import Board
from tracker.importers.cells import defused
from tracker.importers.headers import POOL_PREFIX

_COLUMNS = {
    "Level": "level", "HP": "hp", "AC": "ac", "Init Mod": "mod", "WIL": "wil", "WIS": "wis",
    "CHA": "cha", "Resolve": "resolve", "Will": "will",
}  # fmt: skip
_FLAGS = ("elite", "nimble", "hidden", "dead")


def party_csv(board: Board) -> str:
    rows: list[dict[str, object]] = []
    for member in sorted(board.party, key=lambda member: member.id):
        fields = dict(member.fields)
        rows.append(
            {"Name": defused(member.name), "Side": "pc" if member.pc else "ally"}
            | {title: fields.get(name) for title, name in _COLUMNS.items()}
            | ({"Current HP": member.hp} if member.wounds else {})
            | {flag.title(): "yes" for flag in _FLAGS if flag in fields}
            | {
                f"{POOL_PREFIX} {defused(pool.name)}": f"{pool.size} {pool.refill}"
                for pool in member.own_pools
            }
        )
    titles = dict.fromkeys(["Name", "Side", *_COLUMNS, *(title for row in rows for title in row)])
    text = io.StringIO()
    writer = csv.DictWriter(text, titles)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
