"""The edit menu."""

from functools import partial

from tracker.language.scope import Picked
from tracker.rules.core.fields import FIELDS, Field
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.tui.board.prompts import ask, names_of, pick
from tracker.tui.modes.menu import Choice, Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.text import strong
from tracker.view.wording.phrases import field_text


def open_edit_menu(session: Session) -> None:
    if picked := pick(session):
        session.open(Menu(partial(_own_fields, session, picked)))


def _own_fields(session: Session, picked: Picked) -> MenuContent:
    block_page = Menu(partial(_block_fields, session, picked))
    settings = session.board.settings
    unused = (() if settings.uses_resolve else (RESOLVE,)) + (() if settings.uses_will else (WILL,))
    fields = (field for field in FIELDS.values() if field.attribute and field.name not in unused)
    choices = [
        *(_choice(session, picked, field) for field in fields),
        entry("o", "Own pool", "slots, smites", partial(ask, session, "pool", picked)),
        entry("k", "Stat block", "attacks, saves", partial(session.open, block_page)),
    ]
    return MenuContent((strong(f"Edit {names_of(session, picked)}"),), choices)


def _block_fields(session: Session, picked: Picked) -> MenuContent:
    choices = [
        entry("A", "Action", "add, remove", partial(ask, session, "action", picked)),
        *(_choice(session, picked, field) for field in FIELDS.values() if not field.attribute),
    ]
    return MenuContent((strong(f"Stat block of {names_of(session, picked)}"),), choices)


def _choice(session: Session, picked: Picked, field: Field) -> Choice:
    who = session.board.find(picked.creatures[0]) if len(picked.creatures) == 1 else None
    values = dict(who.fields) if who else {}
    if who and not who.known:
        values = {"name": who.name, "init": who.init, "dead": who.health == "dead"}
    value = values.get(field.name)
    is_shown = who is not None and (who.known or field.name in values)
    detail = field_text(field.name, value) if is_shown else ""
    if value is None and who and field.name in (RESOLVE, WILL) and (pool := who.pool(field.name)):
        detail = f"{pool.size}, by scores"
    if field.is_flag:
        return entry(
            field.key, field.label, detail, partial(_flip, session, picked, field, bool(value))
        )
    example = f"such as {field.example}" if field.example else ""
    run = partial(ask, session, "edit", picked, f"{field.name}=", lambda _: example)
    return entry(field.key, field.label, detail, run)


def _flip(session: Session, picked: Picked, field: Field, is_set: bool) -> None:
    """Before there is a party, a foe is more likely a PC that was added without the word."""
    board = session.board
    run = partial(session.run, f"edit {field.name}={'no' if is_set else 'yes'}", picked)
    has_secrets = any((seen := board.find(each)) and not seen.known for each in picked.creatures)
    if field.name in ("pc", "ally") and has_secrets and board.party:
        session.confirm("Show its numbers to the table?", "it joins the party", run)
    else:
        run()
