"""The one table of the board's keys. The router, the help and the docs all read it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from tracker.tui import answers, asking, guidance, menus
from tracker.tui.logbook import Logbook
from tracker.tui.pages import Rows, TextPages
from tracker.tui.session import Keymap, Session, key_label
from tracker.tui.spend_menu import open_spend_menu
from tracker.view import help as help_pages

FAR = 10**6


class Action(NamedTuple):
    name: str
    keys: tuple[str, ...]
    summary: str
    run: Callable[[Session], object]


def _cursor(rows: int) -> Callable[[Session], None]:
    return lambda session: session.selection.move(session.board, rows)


def _mark(session: Session, half: bool) -> None:
    session.selection.toggle_mark(session.board, half)
    session.selection.release()


def _remove(session: Session) -> None:
    if picked := asking.pick(session):
        session.run("remove", picked)


def _reorder(session: Session, direction: str) -> None:
    if picked := asking.pick(session, several=False):
        session.run(f"move {direction}", picked)
        if session.board.find(picked.creatures[0]):
            session.selection.go_to(picked.creatures[0])


def _overrule(session: Session) -> None:
    if session.refused:
        session.run(*session.refused, overrule=True)
    else:
        session.say("There is no refusal to overrule.")


def _help(session: Session) -> None:
    bindings = [("1-9", "cursor to that row"), *bindings_of(session.keymap)]
    pages: dict[str, Rows] = {
        "Keys": partial(help_pages.key_rows, bindings),
        "Resolve": lambda _: help_pages.resolve_rows(),
        "Willpower": lambda _: help_pages.willpower_rows(),
        "Commands": lambda _: help_pages.command_rows(),
    }
    session.open(TextPages(pages))


def _quit(session: Session) -> None:
    session.finished = True


def _demo(session: Session) -> None:
    if not session.board.creatures:
        session.finished = session.wants_demo = True


def _asks(verb: str) -> Callable[[Session], None]:
    return partial(asking.ask_about_cursor, verb=verb)


def _answers(answer: answers.Answer) -> Callable[[Session], None]:
    return partial(answers.give, answer=answer)


ACTIONS = (
    Action("down", ("j", "down"), "cursor down", _cursor(1)),
    Action("up", ("k", "up"), "cursor up", _cursor(-1)),
    Action("top", ("g", "home"), "cursor to the top", _cursor(-FAR)),
    Action("bottom", ("G", "end"), "cursor to the bottom", _cursor(FAR)),
    Action("find", ("/",), "cursor to a name", asking.ask_for_name),
    Action("mark", ("m",), "mark a target", partial(_mark, half=False)),
    Action("half", ("M",), "mark a target for half", partial(_mark, half=True)),
    Action("damage", ("d",), "damage", _asks("damage")),
    Action("heal", ("h",), "heal", _asks("heal")),
    Action("temp", ("H",), "temporary HP", _asks("temp")),
    Action("effect", ("f",), "put on an effect", _asks("effect")),
    Action("clear", ("F",), "clear an effect", _asks("clear")),
    Action("add", ("a",), "add creatures", partial(asking.ask, verb="add")),
    Action("edit", ("e",), "edit menu", menus.open_edit_menu),
    Action("remove", ("x",), "remove", _remove),
    Action("initiative", ("i",), "type initiative counts", asking.ask_for_counts),
    Action("move-down", ("J",), "move down the order", partial(_reorder, direction="down")),
    Action("move-up", ("K",), "move up the order", partial(_reorder, direction="up")),
    Action("next", ("n",), "next turn", lambda session: session.run("next")),
    Action("spend", ("s",), "spend menu", open_spend_menu),
    Action("check", ("c",), "roll a check", asking.ask_for_check),
    Action("reveal", ("enter",), "reveal a check", _answers(answers.REVEAL)),
    Action("extend", ("w",), "the loser pays Will", _answers(answers.EXTEND)),
    Action("stand", ("l",), "let the result stand", _answers(answers.STAND)),
    Action("retry", ("r",), "retry a struggle", _answers(answers.RETRY)),
    Action("time", ("t",), "time menu: rests, days, grants", menus.open_time_menu),
    Action("battle", ("b",), "battle menu: start, end, delay", menus.open_battle_menu),
    Action("undo", ("u",), "undo", lambda session: session.run("undo")),
    Action("redo", ("U",), "redo", lambda session: session.run("redo")),
    Action("overrule", ("!",), "overrule the last refusal", _overrule),
    Action("log", ("L",), "the log: find, strike", lambda session: session.open(Logbook(session))),
    Action("view", ("v",), "GM view, and back", menus.switch_view),
    Action("settings", ("o",), "settings", menus.open_settings_menu),
    Action("command", (":",), "any command", partial(asking.ask, verb="")),
    Action("demo", ("D",), "the demo, from an empty board", _demo),
    Action("help", ("?", "f1"), "help", _help),
    Action("quit", ("q",), "quit; all is saved already", _quit),
)


def keymap(rebound: Mapping[str, tuple[str, ...]] | None = None) -> Keymap:
    keys = {action.name: action.keys for action in ACTIONS} | dict(rebound or {})
    handlers = {key: action.run for action in ACTIONS for key in keys[action.name]}
    return Keymap(handlers, keys, guidance.board_footer, guidance.welcome)


def bindings_of(bound: Keymap) -> list[tuple[str, str]]:
    return [(" ".join(map(key_label, bound.keys[each.name])), each.summary) for each in ACTIONS]
