"""The four keys that answer a lane: reveal, pay, let it stand, retry."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tracker.audience.creatures import SeenCreature
from tracker.audience.lanes import SeenLane
from tracker.language.scope import Picked
from tracker.rules.pools.points import WILL
from tracker.tui.board.prompts import ask
from tracker.tui.modes.menu import Choice, Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.layout.lanes import label
from tracker.view.text import strong

CHOICE_KEYS = (
    "123456789abcdefghijklmnopqstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"  # `r` is for owed rolls.
)


class Answer(NamedTuple):
    question: str
    applies: Callable[[SeenLane], bool]
    give: Callable[[Session, SeenLane], object]


def _picked(lane: SeenLane, creature_id: int) -> Picked:
    return Picked((creature_id,), waiting=lane.id)


def _reveal(session: Session, lane: SeenLane) -> None:
    if lane.has_dc:
        session.run("reveal", _picked(lane, lane.who.id))
    else:
        ask(session, "reveal", _picked(lane, lane.who.id), "dc ")


def _answer_offer(verb: str, session: Session, lane: SeenLane) -> None:
    """An open check is revealed first, and answered only if its roller lost."""
    if lane.stage == "open":
        if not session.run("reveal", _picked(lane, lane.who.id)):
            return
        revealed = next((each for each in session.board.lanes if each.id == lane.id), None)
        if revealed is None or revealed.loser != lane.who:
            return
        lane = revealed
    if lane.loser:
        session.run(verb, _picked(lane, lane.loser.id))


def _retry(session: Session, lane: SeenLane) -> None:
    ask(session, "retry", _picked(lane, lane.who.id))


def can_be_answered(lane: SeenLane) -> bool:
    return lane.stage == "offer" or (lane.stage == "open" and lane.has_dc)


REVEAL = Answer("Reveal which?", lambda lane: lane.stage == "open", _reveal)
EXTEND = Answer("Pay Will for which?", can_be_answered, partial(_answer_offer, "extend"))
STAND = Answer("Let which stand?", can_be_answered, partial(_answer_offer, "concede"))
RETRY = Answer("Retry which?", lambda lane: lane.stage == "due", _retry)
BY_ACTION = {"reveal": REVEAL, "extend": EXTEND, "stand": STAND, "retry": RETRY}


def may_pay(who: SeenCreature | None) -> bool:
    """As far as this viewer knows."""
    will = who.pool(WILL) if who else None
    return who is None or not who.known or bool(will and will.now)


def lanes_for(session: Session, answer: Answer) -> list[SeenLane]:
    return [lane for lane in session.board.lanes if answer.applies(lane)]


def give(
    session: Session,
    answer: Answer,
    among: Callable[[SeenLane], bool] = bool,
    besides: Choice | None = None,
) -> None:
    def content() -> MenuContent:
        choices = [
            entry(CHOICE_KEYS[lane.lane - 1], label(lane), "", partial(answer.give, session, lane))
            for lane in filter(among, lanes_for(session, answer))
            if lane.lane <= len(CHOICE_KEYS)
        ]
        return MenuContent((strong(answer.question),), [besides, *choices] if besides else choices)

    lanes = list(filter(among, lanes_for(session, answer)))
    if len(lanes) == 1 and not besides:
        answer.give(session, lanes[0])
    elif lanes:
        session.open(Menu(content))
