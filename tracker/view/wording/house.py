"""Spending Resolve and Will, in words."""

from tracker.rules.core.events import Event
from tracker.rules.house.events import HasNoWill, Spent
from tracker.rules.house.uses import USES
from tracker.view.wording.phrases import closing_with, faces_of, points_of, subject


def sentence(event: Event) -> str:
    match event:
        case HasNoWill(who):
            return f"{who.name} has a Will pool of 0."
        case Spent(who, use, points, text):
            bought = ", ".join(filter(None, (_what_it_buys(event), text)))
            return (
                f"{subject(who)} spends {points_of(USES[use].pool, points)}{closing_with(bought)}"
            )
    raise NotImplementedError(event)


def _what_it_buys(event: Spent) -> str:
    use, result = USES[event.use], event.result
    if use.kind == "roll":
        what = "a better roll" if result is None else f"{result:+} to a roll{faces_of(event.faces)}"
        return what if event.total is None else f"{what}, now {event.total}"
    if use.name == "mental" and result is not None:
        return f"WIL {result} against one mental attack"
    if use.name == "mental" and event.points is not None:
        return f"WIL up by {sum(event.faces) or f'{event.points}/6'} against one mental attack"
    if use.name == "defense" and result is not None:
        return f"AC {result:+} until their next turn"
    return f"{use.label.lower()}, {use.reminder}" if use.name == "boost" else use.label.lower()
