"""The empty board. It offers the games by digit, and then the house rules."""

from tracker.audience.board import Board
from tracker.demo import NAME as DEMO
from tracker.rules.core.settings import SETTINGS, Setting
from tracker.tui.session import Session
from tracker.view.text import BLANK, Line, faint, fit, plain, strong


def _on_offer(board: Board) -> Setting | None:
    return next((SETTINGS[name] for name in ("system", "rules") if name not in board.chosen), None)


def choose_game(session: Session, digit: int) -> None:
    setting = _on_offer(session.board)
    if setting and 1 <= digit <= len(setting.values):
        session.run(f"set {setting.name} {list(setting.values)[digit - 1]}")


def welcome(session: Session) -> tuple[Line, ...]:
    settings = session.board.settings
    pools = (" wil=14" if settings.uses_resolve else "") + (" cha=12" if settings.uses_will else "")
    foes = "4 goblin" if settings.traits.bestiary == "5.1" else "3 Goblin hp=7 ac=15"
    if settings.traits.bestiary == "5.2.1":
        foes = "4 goblin warrior"
    elif settings.traits.attacks_by_thac0:
        foes = "3 Goblin hd=1 ac=6 damage=1d6"
    ac = 5 if settings.armor == "descending" else 16
    steps = [
        ("add", "Add a PC", f"Raln pc hp=21 ac={ac}{pools}"),
        ("add", "Add foes", foes),
        ("command", "Import a party", "import party.csv"),
        ("settings", "Choose rules", "the game, the house rules and more"),
    ]
    if session.campaign.name != DEMO:
        steps.append(("demo", "See the demo", "tracker demo: a fight under way"))
    notes = ["pc makes a PC."]
    if settings.uses_resolve:
        notes.append("wil= gives it Resolve.")
    if settings.uses_will:
        notes.append("cha= gives it Will; a foe needs will=2")
    return (
        *_offer(session.board),
        BLANK,
        (strong("  Nobody is here yet."), plain(" Press a key, and type:")),
        *(
            ((f"  {session.keymap.label(action):>2} ", "key"), plain(fit(what, 16)), (how, "pool"))
            for action, what, how in steps
        ),
        BLANK,
        (faint(f"  {' '.join(notes)}"),),
        (faint("  Every action is saved at once, and can be undone."),),
    )


def _offer(board: Board) -> list[Line]:
    setting = _on_offer(board)
    if setting is None:
        return []
    question = "Which game do you play?" if setting.name == "system" else "Which house rules?"
    cells: list[Line] = [
        ((f"  {digit:>2} ", "key"), plain(fit(label, 22)))
        for digit, label in enumerate(setting.values.values(), start=1)
    ]
    half = len(cells) // 2
    rows = [left + right for left, right in zip(cells[:half], cells[half:], strict=True)]
    return [BLANK, (strong(f"  {question}"), plain(" Press its digit.")), *rows]
