"""The edit menu."""

from functools import partial

from tracker.rules.core.fields import FIELDS, Field
from tracker.tui.board.prompts import ask, names_of, pick
from tracker.tui.modes.menu import Choice, Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.text import strong
from tracker.view.wording.phrases import field_text


def open_edit_menu(session: Session) -> None:
    picked = pick(session)
    if picked is None:
        return

    def choice(field: Field) -> Choice:
        who = session.board.find(picked.creatures[0]) if len(picked.creatures) == 1 else None
        values = dict(who.fields) if who else {}
        if who and not who.known:
            values = {"name": who.name, "init": who.init, "dead": who.health == "dead"}
        value = values.get(field.name)
        is_shown = who is not None and (who.known or field.name in values)
        detail = field_text(field.name, value) if is_shown else ""
        if value is None and who and (pool := who.pool(field.name)):
            detail = f"{pool.size}, by scores"
        if not field.is_flag:
            run = partial(ask, session, "edit", picked, f"{field.name}=")
            return entry(field.key, field.label, detail, run)
        flip = f"edit {field.name}={'no' if value else 'yes'}"
        return entry(field.key, field.label, detail, partial(session.run, flip, picked))

    def content() -> MenuContent:
        pool = entry("o", "Own pool", "slots, smites", partial(ask, session, "pool", picked))
        title = (strong(f"Edit {names_of(session, picked)}"),)
        return MenuContent(title, [*map(choice, (f for f in FIELDS.values() if f.attribute)), pool])

    session.open(Menu(content))
