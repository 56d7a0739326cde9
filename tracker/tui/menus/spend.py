"""The spend menu, drawn from the same check that enforces the limits."""

from collections import Counter
from functools import partial

from tracker.audience.creatures import SeenCreature
from tracker.audience.lanes import SeenLane
from tracker.audience.spending import Option
from tracker.language.reader import in_quotes
from tracker.language.scope import Picked
from tracker.rules.house.uses import RESOLVE_A_ROUND
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.tui.board import lane_keys
from tracker.tui.board.prompts import ask, names_of, pick_reacting
from tracker.tui.modes.menu import Choice, Menu, MenuContent
from tracker.tui.session import Session
from tracker.view.layout.menu import MenuItem
from tracker.view.text import Line, clip, faint, joined, plain, strong

OWN_POOL_KEYS = "4567890ABCDEFGHIJKLM"


def open_spend_menu(session: Session) -> None:
    if picked := pick_reacting(session, several=False):
        session.open(Menu(partial(_content, session, picked)))


def _content(session: Session, picked: Picked) -> MenuContent:
    who = session.board.find(picked.creatures[0])
    options = session.campaign.spend_options(picked.creatures[0], session.viewer)
    choices = [_use(session, picked, who, option) for option in options]
    if session.board.settings.uses_will:
        first_of_will = sum(option.use.pool == RESOLVE for option in options)
        choices.insert(first_of_will, _extend(session, picked, who))
    for key, pool in zip(OWN_POOL_KEYS, who.own_pools if who else (), strict=False):
        item = MenuItem(key, pool.name, f"{pool.now}/{pool.size}", pool.now > 0)
        choices.append(Choice(item, partial(session.run, f"spend {in_quotes(pool.name)}", picked)))
    notes: tuple[Line, ...] = ()
    if any(not choice.item.enabled for choice in choices):
        notes = (_note(options, session.keymap.label("overrule")),)
    return MenuContent(_title(names_of(session, picked), who), choices, notes)


def _note(options: list[Option], overrule_key: str) -> Line:
    """In full, the reason that holds back the most entries."""
    reasons = Counter(option.reason for option in options if option.reason)
    for reason, entries in reasons.most_common(1):
        if entries > 1:
            return (faint(f"{reason}  Choose it, then {overrule_key}"),)
    return (faint(f"To overrule a dimmed entry, choose it and press {overrule_key}"),)


def _title(name: str, who: SeenCreature | None) -> Line:
    parts: list[Line] = [(strong(f"{clip(name, 16)} spends"),)]
    if who and (resolve := who.pool(RESOLVE)):
        used = f", {who.resolve_used} of {RESOLVE_A_ROUND} used"
        parts.append(((f"Resolve {resolve.now}/{resolve.size}", RESOLVE), plain(used)))
    if who and (will := who.pool(WILL)):
        parts.append(((f"Will {will.now}/{will.size}", WILL),))
    return joined(parts, plain("  "))


def _use(session: Session, picked: Picked, who: SeenCreature | None, option: Option) -> Choice:
    use = option.use
    words = f"{use.name} {option.points}" if len(use.key) > 1 else use.name
    item = MenuItem(option.key, use.label, option.detail, not option.reason, use.name)
    needs_more = use.takes in ("dice", "text") or (use.takes == "pool" and who and who.own_pools)
    if needs_more and not option.reason:
        return Choice(item, partial(ask, session, "spend", picked, f"{words} "))
    return Choice(item, partial(session.run, f"spend {words}", picked))


def _extend(session: Session, picked: Picked, who: SeenCreature | None) -> Choice:
    """Unlike the board's key, this one asks for a line of story."""

    def is_its_to_pay(lane: SeenLane) -> bool:
        return lane.payer.id in picked.creatures

    def give(session: Session, lane: SeenLane) -> None:
        if lane.stage == "offer":
            ask(session, "extend", Picked(picked.creatures, waiting=lane.id), "for ")
        else:
            lane_keys.EXTEND.give(session, lane)

    answer = lane_keys.EXTEND._replace(give=give)
    if any(line.loser and line.loser.id in picked.creatures for line in session.board.rolls):
        item = MenuItem("w", "Extend", "1 Will, with story", lane_keys.may_pay(who))
        return Choice(item, partial(ask, session, "extend", picked, "for "))
    if not any(map(is_its_to_pay, lane_keys.lanes_for(session, answer))):
        item = MenuItem("w", "Extend", "no lost check", False, "extend")
        return Choice(item, partial(session.run, "extend", picked))
    can_pay = lane_keys.may_pay(who)
    item = MenuItem("w", "Extend", "1 Will, with story" if can_pay else "needs 1 Will", can_pay)
    return Choice(item, partial(lane_keys.give, session, answer, is_its_to_pay))
