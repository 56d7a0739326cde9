"""Opening the prompt with a command begun, for the creatures that a key has picked."""

from collections.abc import Callable

from tracker.audience.viewer import SOMEONE, Viewer
from tracker.language.assist import Assistance, Completion
from tracker.language.scope import NOTHING_PICKED, Picked
from tracker.rules.core.problems import Problem
from tracker.rules.core.values import name_key
from tracker.rules.turns.order import roll_group
from tracker.tui.modes.prompt import Prompt
from tracker.tui.session import Session, Typed

_NO_HELP = Assistance([], [], [], "")


def names_of(session: Session, picked: Picked) -> str:
    names = [
        (seen.name if (seen := session.board.find(each)) else SOMEONE)
        + "/2" * (each in picked.halved)
        for each in picked.creatures
    ]
    return ",".join(names) if len(names) < 4 else f"{names[0]} and {len(names) - 1} more"


def pick(session: Session, several: bool = True) -> Picked | None:
    picked = session.selection.picked(session.board, several)
    if picked is None:
        session.say(f"Nobody is here yet. {session.keymap.label('add')} adds someone.")
    return picked


def _assistance(session: Session, begun: str, picked: Picked, text: str) -> Assistance:
    try:
        found = session.campaign.assist(begun + text, session.viewer, picked)
    except Problem:  # The library cannot be read. Running the line will say so.
        return _NO_HELP
    shift = len(begun)
    completions = [
        Completion(c.start - shift, c.text) for c in found.completions if c.start >= shift
    ]
    return found._replace(completions=completions)


def ask(
    session: Session,
    verb: str,
    picked: Picked = NOTHING_PICKED,
    rest: str = "",
    aside: Callable[[str], str] = lambda _: "",
    then: Callable[[], object] | None = None,
) -> None:
    """The names in the head are only shown. The command keeps the ids."""
    begun = f"{verb} {rest}".lstrip()
    head = " ".join(filter(None, (verb, names_of(session, picked)))) + f" {rest}" if verb else ": "

    def submit(text: str) -> None:
        if not text.strip() and (then or not verb):
            session.close_all()
        elif result := session.run(begun + text, picked):
            if text.strip() and not (result.entry and not result.entry.events):
                session.history.append(Typed(begun, text, session.viewer is Viewer.GM))
        else:
            return
        if then:
            then()

    history = [typed.text for typed in session.history if typed.head == begun]
    session.open(
        Prompt(head, submit, lambda text: _assistance(session, begun, picked, text), history, aside)
    )


def ask_about_cursor(session: Session, verb: str) -> None:
    if picked := pick(session):
        ask(session, verb, picked)


def ask_for_check(session: Session) -> None:
    picked = pick(session, several=False)
    if picked is None:
        return

    def aside(text: str) -> str:
        due = (lane.who.id for lane in session.board.lanes if lane.stage == "due")
        if picked.creatures[0] in due:
            return f"a new check (Esc {session.keymap.label('retry')} retries)"
        options = session.campaign.spend_options(picked.creatures[0], session.viewer)
        will_be_open = any(option.use.kind == "roll" and not option.reason for option in options)
        return "the DC can wait" if will_be_open and "dc" not in text.lower().split() else ""

    ask(session, "check", picked, aside=aside)


def ask_for_counts(session: Session) -> None:
    """One prompt after another, down the list. Those who share a roll are asked for once."""
    selection, creatures = session.selection, session.board.creatures
    if not pick(session):
        return
    in_a_fight = session.board.round is not None
    start = session.board.rows.get(selection.cursor, 0) if in_a_fight else 0
    groups: dict[object, tuple[int, ...]] = {}
    for creature in creatures[start:] + creatures[:start]:
        if creature.id in selection.marked or not selection.marked:
            group = roll_group(
                session.board.settings, creature.name, creature.pc, creature.in_party
            )
            groups[group] = (*groups.get(group, ()), creature.id)
    selection.unmark()
    waiting = list(groups.values())

    def ask_next() -> None:
        if waiting:
            picked = Picked(waiting.pop(0))
            ask(session, "init", picked, aside=lambda _: "Enter skips, Esc stops", then=ask_next)

    ask_next()


def ask_for_name(session: Session) -> None:
    def fits(text: str) -> list[tuple[int, str]]:
        key, creatures = name_key(text.strip()), session.board.creatures
        packed = key.replace(" ", "")
        found = [c for c in creatures if name_key(c.name) == key]
        found += [c for c in creatures if name_key(c.name).startswith(key)]
        found += [c for c in creatures if _in_order(packed, name_key(c.name))]
        return list({creature.id: creature.name for creature in found}.items())

    def assist(text: str) -> Assistance:
        names = [name for _, name in fits(text)]
        return Assistance(names[:1], [], [Completion(0, name) for name in names], "")

    def submit(text: str) -> None:
        if found := fits(text):
            session.close_all()
            session.selection.go_to(found[0][0])
        else:
            session.say("Nobody on the board has a name like that.", "danger")

    session.open(Prompt("go to ", submit, assist))


def _in_order(letters: str, name: str) -> bool:
    remaining = iter(name)
    return all(letter in remaining for letter in letters)
