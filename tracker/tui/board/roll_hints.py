"""The line above the keys, while lines wait or rolls are owed."""

from tracker.tui.board import lane_keys, roll_keys
from tracker.tui.session import Session
from tracker.view.layout.initiative import short_name
from tracker.view.text import BLANK, Line


def roll_hint(session: Session, width: int) -> Line:
    board = session.board
    pairs = _for_lines(session) if board.rolls else []
    if board.owed:
        more = f" and {len(board.owed) - 1} more" if board.owed[1:] else ""
        pairs.append(("retry", f"{short_name(board.owed[0].who.name, 16)} rolls{more}"))
    elif lane_keys.lanes_for(session, lane_keys.RETRY) and pairs:
        pairs.append(("retry", "retry"))
    return session.keymap.hints([*pairs, ("amend", "amend")], width) if pairs else BLANK


def _for_lines(session: Session) -> list[tuple[str, str]]:
    lines = session.board.rolls
    if open_lines := [line for line in lines if line.stage == "open"]:
        name = short_name(open_lines[-1].who.name, 16)
        return [("reveal", "reveal"), ("spend", f"{name} adds Resolve")]
    needs_damage = all(line.needs_damage for line in lines)
    pairs = [("reveal", "give the damage" if needs_damage else "apply, or just go on")]
    payers = {loser.name for loser, _ in roll_keys.payable_lines(session)}
    if payers:
        pairs.append(
            (
                "extend",
                "pay Will" if len(payers) > 1 else f"{short_name(min(payers), 16)} pays Will",
            )
        )
    return pairs
