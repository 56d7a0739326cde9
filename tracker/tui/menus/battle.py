"""The battle menu."""

from functools import partial

from tracker.audience.viewer import Viewer
from tracker.language.scope import NOTHING_PICKED, Picked
from tracker.tui.board.prompts import ask, names_of
from tracker.tui.menus.forecast import ask_for_forecast
from tracker.tui.menus.library import show_library
from tracker.tui.modes.menu import Menu, MenuContent, entry
from tracker.tui.session import Session
from tracker.view.text import strong


def open_battle_menu(session: Session) -> None:
    one = session.selection.picked(session.board, several=False) or NOTHING_PICKED
    several = session.selection.picked(session.board, several=True) or NOTHING_PICKED
    shaken = several if session.selection.has_picked else NOTHING_PICKED
    run, begin = session.run, partial(ask, session)

    def content() -> MenuContent:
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
            entry("s", "Start fight", "under way" if fighting else "", partial(run, "start"),
                    not fighting),
            entry("A", "Ambush", "start, with surprise", partial(begin, "start", rest="surprised "),
                    not fighting),
            entry("e", "End fight", "" if fighting else "no fight", partial(run, "end"), fighting),
            entry("d", "Delay", its_name, partial(run, "delay", one), fighting),
            entry("a", "Act now", acting, partial(run, "act", actor), bool(delayers)),
            entry("t", "Give the turn", its_name, partial(run, "turn", one), fighting),
            entry("h", "Hide", names_of(session, several), partial(run, "hide", several)),
            entry("u", "Unhide", names_of(session, unhide) if unhide else "by name",
                    partial(_unhide, session, unhide) if unhide else partial(begin, "unhide")),
            entry("c", "Concede", name, partial(run, "concede", one), bool(board.lanes)),
            entry("S", "Stabilise", name, partial(run, "stabilise", one),
                    bool(chosen and chosen.health == "dying")),
            entry("m", "Morale", names_of(session, shaken) or "the foes",
                    partial(run, "morale" if shaken.creatures else "morale foes", shaken)),
            entry("p", "Prepare", "an encounter", partial(begin, "prepare")),
            entry("D", "Deploy", "an encounter", partial(begin, "deploy")),
            entry("F", "Forecast", "GM view only", partial(ask_for_forecast, session),
                    session.viewer is Viewer.GM),
            entry("f", "Define", "a library entry", partial(begin, "define")),
            entry("l", "Library", "GM view only", partial(show_library, session),
                    session.viewer is Viewer.GM),
            entry("i", "Import", "a file, or a paste", partial(begin, "import")),
            entry("r", "Roll dice", "", partial(begin, "roll")),
            entry("n", "Note", "secret", partial(begin, "note")),
        ]  # fmt: skip
        return MenuContent((strong("Battle"),), choices)

    session.open(Menu(content))


def _unhide(session: Session, picked: Picked) -> None:
    run = partial(session.run, "unhide", picked)
    if session.viewer is Viewer.GM:
        run()
    else:
        session.confirm("Show it to the table?", "this cannot be unseen", run)
