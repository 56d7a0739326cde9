"""The keys that answer waiting lines and owed rolls. With none waiting, they answer the lanes."""

from functools import partial

from tracker.audience.board import Board
from tracker.audience.reminders import reminders_for_owed
from tracker.audience.rolls import SeenRoll
from tracker.language.scope import Picked
from tracker.rules.checks.odds import WORST_EXTENDABLE
from tracker.rules.core.events import Actor
from tracker.rules.core.rolls import HARMFUL
from tracker.tui.board import lane_keys
from tracker.tui.board.prompts import ask
from tracker.tui.modes.menu import Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.layout.initiative import short_name
from tracker.view.text import strong
from tracker.view.wording.rolls import line_text, owed_text, save_name

_MAY_LEAVE_A_HIT = ("attack", "reveal", "apply", "amend", "retry", "concede")


def go_on(session: Session) -> None:
    lines = session.board.rolls
    if not lines:
        lane_keys.give(session, lane_keys.REVEAL)
    elif any(line.stage == "open" for line in lines):
        session.run("reveal")
    elif all(line.needs_damage for line in lines):
        ask_for_damage(session, "apply")
    else:
        session.run("apply")


def ask_for_damage(session: Session, after_verb: str) -> None:
    hit = next((line for line in reversed(session.board.rolls) if line.needs_damage), None)
    if hit and after_verb in _MAY_LEAVE_A_HIT:
        ask(session, "apply", aside=lambda _: f"to {hit.victim.name}; Esc lets it wait")


def let_stand(session: Session) -> None:
    if session.board.rolls and not lane_keys.lanes_for(session, lane_keys.STAND):
        session.run("apply")
    else:
        lane_keys.give(session, lane_keys.STAND)


def payable_lines(session: Session) -> list[tuple[Actor, SeenRoll]]:
    """Each with its loser, who might pay Will as far as this viewer knows."""
    board = session.board
    return [
        (loser, line)
        for loser, line in _lost_lines(board)
        if board.settings.uses_will and _might_be_held(board, line)
        if lane_keys.may_pay(board.find(loser.id))
    ]


def _lost_lines(board: Board) -> list[tuple[Actor, SeenRoll]]:
    return [(line.loser, line) for line in board.rolls if line.loser]


def pay(session: Session) -> None:
    """An open line is revealed first, and then only its roller pays."""
    if not session.board.rolls:
        lane_keys.give(session, lane_keys.EXTEND)
        return
    cursor = session.selection.cursor
    rollers = {line.who.id for line in session.board.rolls if line.stage == "open"}
    if rollers and not session.run("reveal"):
        return
    lost = [
        (who, line) for who, line in _lost_lines(session.board) if who.id in rollers or not rollers
    ]
    lost = [(who, line) for who, line in lost if who.id == cursor] or lost
    # With none that can be paid for, the rules say why of the newest.
    offered = [each for each in payable_lines(session) if each in lost] or lost[-1:]
    choices = [
        entry(
            key,
            f"{short_name(who.name, 12)} pays",
            line_text(line),
            partial(session.run, "extend", Picked((who.id,), waiting=line.id)),
        )
        for key, (who, line) in zip(lane_keys.CHOICE_KEYS, offered, strict=False)
    ]
    if len(choices) == 1:
        choices[0].run()
    elif choices:
        session.open(Menu(lambda: MenuContent((strong("Pay Will for which?"),), choices)))


def roll(session: Session) -> None:
    """Lines are applied first, since they may cause rolls."""
    if any(not line.needs_damage for line in session.board.rolls):
        session.run("apply", then=partial(_roll_what_waits, session, just_applied=True))
    else:
        _roll_what_waits(session, just_applied=False)


def _roll_what_waits(session: Session, just_applied: bool) -> None:
    owed, due = session.board.owed, lane_keys.lanes_for(session, lane_keys.RETRY)
    if owed and (just_applied or not due):
        ask_for_owed(session)
    elif owed:
        item = entry("r", owed_text(owed[0]), "", partial(ask_for_owed, session))
        lane_keys.give(session, lane_keys.RETRY, besides=item)
    else:
        lane_keys.give(session, lane_keys.RETRY)


def ask_for_owed(session: Session) -> None:
    """One after another, from the oldest, or from the picked row's."""
    owed = session.board.owed
    if not owed:
        return
    first = next((each for each in owed if each.who.id == session.selection.cursor), owed[0])
    notes = reminders_for_owed(session.campaign.game, first.id, session.viewer)
    if first.kind == "death" and notes:
        notes.append("add nat 1 or nat 20")
    aside = "; ".join([save_name(first) + (f", DC {first.dc}" if first.dc else ""), *notes])
    picked = Picked((first.who.id,), waiting=first.id)
    session.modes = []
    ask(session, "rolled", picked, aside=lambda _: aside, then=partial(ask_for_owed, session))


def open_amend_menu(session: Session) -> None:
    board, cursor = session.board, session.selection.cursor
    waiting = [*reversed(board.rolls), *board.owed]
    waiting = [each for each in waiting if cursor in (each.who.id, each.victim.id)] or waiting
    if not waiting:
        session.say("No line or owed roll is waiting.")
        return
    meant = next((each for each in waiting if each.verdict in HARMFUL), waiting[0])
    run = partial(session.run, picked=Picked((meant.victim.id,), waiting=meant.id))
    flip = (
        "a ruling"
        if meant.kind == "attack" or not meant.who.foe
        else "Legendary Resistance, or a ruling"
    )
    choices = [
        entry("h", "Half damage", "Uncanny Dodge, Evasion", partial(run, "amend half")),
        entry("f", "Flip it", flip, partial(run, "amend flip")),
        entry("n", "None", "void it", partial(run, "amend none")),
    ]
    title = owed_text(meant) if meant.stage == "owed" else line_text(meant)
    session.open(Menu(lambda: MenuContent((strong(title),), choices)))


def _might_be_held(board: Board, line: SeenRoll) -> bool:
    needed, victim = line.dc, board.find(line.victim.id)
    if line.kind == "attack" and not line.vs and victim and board.settings.armor == "ascending":
        needed = victim.ac
    margin = 0 if line.total is None or needed is None else line.total - needed
    return abs(margin) <= WORST_EXTENDABLE and not line.is_ruled
