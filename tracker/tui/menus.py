"""The edit, time, battle and settings menus. Every entry is a command."""

from collections.abc import Callable
from functools import partial

from tracker.audience.viewer import Viewer
from tracker.language.scope import NOTHING_PICKED, Picked
from tracker.rules.fields import FIELDS, Field
from tracker.rules.problems import Problem
from tracker.rules.settings import SETTINGS, Setting
from tracker.tui.asking import ask, names_of, pick
from tracker.tui.modes import Choice, Menu, Offering
from tracker.tui.pages import TextPages
from tracker.tui.session import Session
from tracker.view.help import library_rows
from tracker.view.menu import MenuItem
from tracker.view.sheet import party_resolve_rows
from tracker.view.text import clip, faint, plain, strong
from tracker.view.wording import field_text

MOST_RESOLVE_ROWS = 5


def _choice(
    key: str, label: str, detail: str, run: Callable[[], object], enabled: bool = True
) -> Choice:
    return Choice(MenuItem(key, label, detail, enabled), run)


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
            return _choice(field.key, field.label, detail, run)
        flip = f"edit {field.name}={'no' if value else 'yes'}"
        return _choice(field.key, field.label, detail, partial(session.run, flip, picked))

    def offering() -> Offering:
        pool = _choice("o", "Own pool", "slots, smites", partial(ask, session, "pool", picked))
        title = (strong(f"Edit {names_of(session, picked)}"),)
        return Offering(title, [*map(choice, FIELDS.values()), pool])

    session.open(Menu(offering))


def open_time_menu(session: Session) -> None:
    picked = session.selection.picked(session.board, several=True) or NOTHING_PICKED
    resting = picked if session.selection.marked else NOTHING_PICKED
    who, resters = clip(names_of(session, picked), 18), names_of(session, resting) or "the party"
    run, begin = session.run, partial(ask, session)
    choices = [
        _choice("s", "Short rest", resters, partial(run, "rest short", resting)),
        _choice("l", "Long rest", resters, partial(run, "rest long", resting)),
        _choice("n", "Sleep", "a day, rested", partial(run, "sleep")),
        _choice("p", "Poor night", "less Will", partial(begin, "sleep", rest="poor ")),
        _choice("t", "Travel", "days, rested", partial(begin, "sleep")),
        _choice("d", "Days pass", "with no rest", partial(begin, "days")),
        _choice("g", "Grant points", who, partial(begin, "grant", picked)),
        _choice("G", "Grant to party", "", partial(begin, "grant", rest="party ")),
        _choice("x", "Drain points", who, partial(begin, "drain", picked)),
        _choice("X", "Drain party", "", partial(begin, "drain", rest="party ")),
        _choice("h", "Heal party", "in full", partial(run, "heal party full")),
    ]

    def offering() -> Offering:
        title = (strong("Time and recovery"), plain(f"  Day {session.board.day}"))
        return Offering(
            title, choices, tuple(party_resolve_rows(session.board)[:MOST_RESOLVE_ROWS])
        )

    session.open(Menu(offering))


def open_battle_menu(session: Session) -> None:
    one = session.selection.picked(session.board, several=False) or NOTHING_PICKED
    several = session.selection.picked(session.board, several=True) or NOTHING_PICKED
    run, begin = session.run, partial(ask, session)

    def offering() -> Offering:
        board, name = session.board, names_of(session, one)
        fighting = board.round is not None
        chosen = board.find(next(iter(one.creatures), None))
        its_name = name if fighting else "no fight"
        delayers = tuple(creature.id for creature in board.creatures if creature.delaying)
        actor = Picked(delayers) if len(delayers) == 1 else one
        acting = names_of(session, actor) if delayers else "nobody"
        hidden = {creature.id for creature in board.creatures if creature.hidden}
        unhide = (
            several
            if hidden & set(several.creatures) or board.hidden_turn in several.creatures
            else None
        )
        choices = [
            _choice("s", "Start fight", "under way" * fighting, partial(run, "start"),
                    not fighting),
            _choice("e", "End fight", "no fight" * (not fighting), partial(run, "end"), fighting),
            _choice("d", "Delay", its_name, partial(run, "delay", one), fighting),
            _choice("a", "Act now", acting, partial(run, "act", actor), bool(delayers)),
            _choice("t", "Give the turn", its_name, partial(run, "turn", one), fighting),
            _choice("h", "Hide", names_of(session, several), partial(run, "hide", several)),
            _choice("u", "Unhide", names_of(session, unhide) if unhide else "by name",
                    partial(run, "unhide", unhide) if unhide else partial(begin, "unhide")),
            _choice("c", "Concede", name, partial(run, "concede", one), bool(board.lanes)),
            _choice("S", "Stabilise", name, partial(run, "stabilise", one),
                    bool(chosen and chosen.health == "dying")),
            _choice("p", "Prepare", "an encounter", partial(begin, "prepare")),
            _choice("D", "Deploy", "an encounter", partial(begin, "deploy")),
            _choice("f", "Define", "a library entry", partial(begin, "define")),
            _choice("l", "Library", "GM view only", partial(_show_library, session),
                    session.viewer is Viewer.GM),
            _choice("i", "Import", "sheets, monsters", partial(begin, "import")),
            _choice("r", "Roll dice", "", partial(begin, "roll")),
            _choice("n", "Note", "secret", partial(begin, "note")),
        ]  # fmt: skip
        return Offering((strong("Battle"),), choices)

    session.open(Menu(offering))


def _show_library(session: Session) -> None:
    if session.viewer is not Viewer.GM:
        session.say(f"The library is secret. {session.keymap.label('view')} opens GM view.")
        return
    try:
        rows = library_rows(session.campaign.library(session.viewer))
    except Problem as problem:
        session.say(problem.reason, "danger")
    else:
        session.open(TextPages({"Library": lambda _: rows}))


def open_settings_menu(session: Session) -> None:
    def values(setting: Setting) -> Offering:
        now = setting.value_in(session.board.settings)
        choices = [
            _choice(str(number), value, meaning + " (now)" * (value == now),
                    partial(session.run, f"set {setting.name} {value}"))
            for number, (value, meaning) in enumerate(setting.values.items(), start=1)
        ]  # fmt: skip
        return Offering((strong(setting.label),), choices)

    def offering() -> Offering:
        choices = [
            _choice(each.key, each.label, each.value_in(session.board.settings),
                    partial(session.open, Menu(partial(values, each))))
            for each in SETTINGS.values()
        ]  # fmt: skip
        return Offering((strong("Settings"), faint("  for this campaign")), choices)

    session.open(Menu(offering))


def switch_view(session: Session) -> None:
    if session.viewer is Viewer.GM:
        session.set_viewer(Viewer.TABLE)
        return
    choices = [
        _choice(
            "y", "Yes", "nobody else can see this screen", partial(session.set_viewer, Viewer.GM)
        ),
        _choice("n", "No", "", session.close_all),
    ]
    session.open(Menu(lambda: Offering((strong("Show the secrets?"),), choices)))
