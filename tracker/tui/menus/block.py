"""Reading a creature's whole stat block."""

from collections.abc import Callable

from tracker.audience.creatures import SeenCreature
from tracker.audience.viewer import Viewer
from tracker.rules.core.blocks import NO_BLOCK
from tracker.rules.core.fields import FIELDS
from tracker.tui.board.prompts import names_of, pick
from tracker.tui.modes.pages import Rows, TextPages
from tracker.tui.session import Session
from tracker.view.layout.footer import keys_line
from tracker.view.text import BLANK, Line, faint, joined, plain, strong
from tracker.view.wording.blocks import action_rows, figure_rows


class Glance(TextPages):
    """A secret on a shared screen: the next key closes it."""

    def __init__(self, pages: dict[str, Rows], close: Callable[[], None]) -> None:
        super().__init__(pages)
        self._close = close

    def press(self, key: str) -> None:
        self._close()

    def footer(self, width: int) -> tuple[Line, Line]:
        return BLANK, keys_line([("Any key", "closes it")], width)


def show_block(session: Session) -> None:
    picked = pick(session, several=False)
    if picked is None:
        return
    (creature_id,) = picked.creatures

    def pages() -> dict[str, Rows]:
        creature = session.campaign.board(Viewer.GM).find(creature_id)
        return {creature.name: lambda _: _rows(creature)} if creature else {"Gone": lambda _: []}

    def glance() -> None:
        session.modes = [Glance(pages(), session.close_all)]

    if (seen := session.board.find(creature_id)) and seen.known:
        session.open(TextPages(pages()))
    else:
        question = f"Show the stat block of {names_of(session, picked)}?"
        session.confirm(question, "the players are not looking", glance)


def _rows(creature: SeenCreature) -> list[Line]:
    """Its figures share rows, so that a dragon fits one screen."""
    block = creature.block or NO_BLOCK
    figures = dict(figure_rows(block, dict(creature.fields)))
    most = figures.pop(FIELDS["hp"].label, "")
    kind, scores = figures.pop("Type", ""), figures.pop("Scores", "")
    hp = [("HP", f"{creature.hp} of {most}")] if most else []
    pools = [(pool.name, f"{pool.now} of {pool.size}") for pool in creature.pools]
    rows: list[Line] = [
        (plain(kind),) if kind else (),
        _run_on([*hp, *figures.items()]),
        (plain(scores),) if scores else (),
        _run_on(pools),
    ]
    actions = [(strong(f"{label} "), plain(text)) for label, text in action_rows(block)]
    return [*filter(None, rows), BLANK, *actions]


def _run_on(labelled: list[tuple[str, str]]) -> Line:
    return joined(((faint(f"{label} "), plain(text)) for label, text in labelled), plain("   "))
