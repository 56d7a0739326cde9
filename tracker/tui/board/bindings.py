"""The one table of the board's keys. The router, the help and the docs all read it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from tracker.rules.core.problems import Problem
from tracker.tui.board import attack_keys, hints, prompts, roll_keys
from tracker.tui.board.welcome import choose_game, welcome
from tracker.tui.menus.battle import open_battle_menu
from tracker.tui.menus.block import show_block
from tracker.tui.menus.edit import open_edit_menu
from tracker.tui.menus.settings import open_settings_menu, switch_view
from tracker.tui.menus.spend import open_spend_menu
from tracker.tui.menus.time import open_time_menu
from tracker.tui.modes.logbook import Logbook
from tracker.tui.modes.pages import Rows, TextPages
from tracker.tui.session import Keymap, Session, key_label
from tracker.view.reports import help as help_pages

FAR = 10**6
# So that the keys fit one screen.
_PAIRED_IN_HELP = {
    "down": ("up", "cursor down, up"),
    "top": ("bottom", "cursor to the top, bottom"),
    "mark": ("half", "mark a target; for half"),
    "effect": ("clear", "put on an effect; clear one"),
    "move-down": ("move-up", "move down, up the order"),
    "undo": ("redo", "undo, redo"),
}


class Binding(NamedTuple):
    name: str
    keys: tuple[str, ...]
    summary: str
    run: Callable[[Session], object]
    yields: bool = False  # To a user's own binding, which may be older than this key.


def _cursor(rows: int) -> Callable[[Session], None]:
    return lambda session: session.selection.move(session.board, rows)


def _mark(session: Session, half: bool) -> None:
    session.selection.toggle_mark(session.board, half)
    session.selection.release()


def _remove(session: Session) -> None:
    if picked := prompts.pick(session):
        session.run("remove", picked)


def _mark_copies(session: Session) -> None:
    session.selection.toggle_copies(session.board)
    session.selection.release()


def _undo(session: Session) -> None:
    try:
        theirs = session.campaign.others_last_action(session.viewer)
    except Problem:  # `undo` will say what is wrong.
        theirs = None
    if theirs is None:
        session.run("undo")
    else:
        session.confirm("Undo what another terminal did?", theirs, partial(session.run, "undo"))


def _reorder(session: Session, direction: str) -> None:
    if picked := prompts.pick(session, several=False):
        session.run(f"move {direction}", picked)
        if session.board.find(picked.creatures[0]):
            session.selection.go_to(picked.creatures[0])


def _overrule(session: Session) -> None:
    if session.refused:
        session.run(*session.refused, overrule=True)
    else:
        session.say("There is no refusal to overrule.")


def _help(session: Session) -> None:
    bindings, label = [("1-9", "cursor to that row")], session.keymap.label
    unused = () if session.board.settings.uses_will else ("extend", "stand")
    seconds = {second for second, _ in _PAIRED_IN_HELP.values()}
    for action, (keys, summary) in zip(BINDINGS, bindings_of(session.keymap), strict=True):
        if pair := _PAIRED_IN_HELP.get(action.name):
            bindings.append((f"{label(action.name)} {label(pair[0])}", pair[1]))
        elif action.name not in (*seconds, *unused):
            bindings.append((keys, summary))
    pages: dict[str, Rows] = {"Keys": partial(help_pages.key_rows, bindings)}
    if session.board.settings.rules != "none":
        pages["Resolve"] = lambda _: help_pages.resolve_rows()
        pages["Willpower"] = lambda _: help_pages.willpower_rows()
    pages["Commands"] = lambda _: help_pages.command_rows()
    pages["Attacks"] = lambda _: help_pages.attack_rows()
    session.open(TextPages(pages))


def _quit(session: Session) -> None:
    session.finished = True


def _demo(session: Session) -> None:
    if not session.board.creatures:
        session.finished = session.wants_demo = True


def _asks(verb: str) -> Callable[[Session], None]:
    return partial(prompts.ask_about_cursor, verb=verb)


BINDINGS = (
    Binding("down", ("j", "down"), "cursor down", _cursor(1)),
    Binding("up", ("k", "up"), "cursor up", _cursor(-1)),
    Binding("top", ("g", "home"), "cursor to the top", _cursor(-FAR)),
    Binding("bottom", ("G", "end"), "cursor to the bottom", _cursor(FAR)),
    Binding("find", ("/",), "cursor to a name", prompts.ask_for_name),
    Binding("mark", ("m",), "mark a target", partial(_mark, half=False)),
    Binding("half", ("M",), "mark a target for half", partial(_mark, half=True)),
    Binding("copies", ("*",), "mark all its copies", _mark_copies, yields=True),
    Binding("attack", ("A",), "the turn attacks the cursor", attack_keys.attack, yields=True),
    Binding(
        "out-of-turn", ("O",), "the cursor attacks", attack_keys.attack_out_of_turn, yields=True
    ),
    Binding("save", ("S",), "make them save", _asks("save"), yields=True),
    Binding("amend", ("R",), "halve, flip or void a line", roll_keys.open_amend_menu, yields=True),
    Binding("block", ("I",), "read the stat block", show_block, yields=True),
    Binding("damage", ("d",), "damage", _asks("damage")),
    Binding("heal", ("h",), "heal", _asks("heal")),
    Binding("temp", ("H",), "temporary HP", _asks("temp")),
    Binding("effect", ("f",), "put on an effect", prompts.ask_for_effect),
    Binding("clear", ("F",), "clear an effect", _asks("clear")),
    Binding("add", ("a",), "add creatures", partial(prompts.ask, verb="add")),
    Binding("edit", ("e",), "edit menu", open_edit_menu),
    Binding("remove", ("x",), "remove", _remove),
    Binding("initiative", ("i",), "type initiative counts", prompts.ask_for_counts),
    Binding("move-down", ("J",), "move down the order", partial(_reorder, direction="down")),
    Binding("move-up", ("K",), "move up the order", partial(_reorder, direction="up")),
    Binding("next", ("n",), "next turn", lambda session: session.run("next")),
    Binding(
        "next-group",
        ("N",),
        "next, past its copies or side",
        lambda session: session.run("next group"),
        yields=True,
    ),
    Binding("spend", ("s",), "spend menu", open_spend_menu),
    Binding("check", ("c",), "roll a check", prompts.ask_for_check),
    Binding("reveal", ("enter",), "reveal; apply the lines", roll_keys.go_on),
    Binding("extend", ("w",), "the loser pays Will", roll_keys.pay),
    Binding("stand", ("l",), "let the result stand", roll_keys.let_stand),
    Binding("retry", ("r",), "owed rolls; retry a struggle", roll_keys.roll),
    Binding("time", ("t",), "time menu: rests, days, grants", open_time_menu),
    Binding("battle", ("b",), "battle menu: start, end, delay", open_battle_menu),
    Binding("undo", ("u",), "undo", _undo),
    Binding("redo", ("U",), "redo", lambda session: session.run("redo")),
    Binding("overrule", ("!",), "overrule the last refusal", _overrule),
    Binding("log", ("L",), "the log: find, strike", lambda session: session.open(Logbook(session))),
    Binding("view", ("v",), "GM view, and back", switch_view),
    Binding("settings", ("o",), "settings", open_settings_menu),
    Binding("command", (":",), "any command", partial(prompts.ask, verb="")),
    Binding("demo", ("D",), "the demo, from an empty board", _demo),
    Binding("help", ("?", "f1"), "help", _help),
    Binding("quit", ("q",), "quit; all is saved already", _quit),
)


def keymap(rebound: Mapping[str, tuple[str, ...]] | None = None) -> Keymap:
    keys = keys_with(rebound or {})
    handlers = {key: action.run for action in BINDINGS for key in keys[action.name]}
    return Keymap(
        handlers, keys, hints.board_footer, welcome, choose_game, roll_keys.ask_for_damage
    )


def keys_with(rebound: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    taken = {key for keys in rebound.values() for key in keys}
    defaults = {
        action.name: tuple(key for key in action.keys if not (action.yields and key in taken))
        for action in BINDINGS
    }
    return defaults | dict(rebound)


def bindings_of(bound: Keymap) -> list[tuple[str, str]]:
    return [(" ".join(map(key_label, bound.keys[each.name])), each.summary) for each in BINDINGS]
