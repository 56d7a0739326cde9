"""Opening the prompt with a command begun, for the creatures that a key has picked."""

from collections.abc import Callable
from functools import partial

from tracker.audience.viewer import SOMEONE, Viewer
from tracker.language.assist import Assistance, Completion
from tracker.language.scope import NOTHING_PICKED, Picked
from tracker.rules.core.problems import Problem
from tracker.rules.core.values import Ids, name_key
from tracker.rules.turns.order import roll_group
from tracker.tui.modes.prompt import Prompt
from tracker.tui.session import Session, Typed

_NO_HELP = Assistance([], [], [], "")


def names_of(session: Session, picked: Picked) -> str:
    names = [
        (seen.name if (seen := session.board.find(each)) else SOMEONE)
        + ("/2" if each in picked.halved else "")
        for each in picked.creatures
    ]
    return ",".join(names) if len(names) < 4 else f"{names[0]} and {len(names) - 1} more"


def pick_reacting(session: Session, several: bool = True) -> Picked | None:
    """While lines wait and no row is picked, the PC in the newest."""
    if session.board.rolls and not session.selection.has_picked:
        newest = session.board.rolls[-1]
        for who in (newest.victim, newest.who):
            if (creature := session.board.find(who.id)) and creature.pc:
                return Picked((who.id,))
    return pick(session, several)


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
    *,
    may_skip: bool = False,
) -> None:
    """The names in the head are only shown. The command keeps the ids."""
    begun = f"{verb} {rest}".lstrip()
    targets = picked.targets and f"> {names_of(session, Picked(picked.targets))}"
    words = (verb, names_of(session, picked), targets or "")
    head = " ".join(filter(None, words)) + f" {rest}" if verb else ": "

    def done(text: str) -> None:
        result = session.last_result
        is_secret = result is not None and result.entry is not None and not result.entry.events
        if text.strip() and not is_secret:
            session.history.append(Typed(begun, text, session.viewer is Viewer.GM))
        if then:
            then()

    def submit(text: str) -> None:
        if text.strip() or (verb and not may_skip):
            session.run(begun + text, picked, then=partial(done, text))
            return
        session.close_all()
        if then:
            then()

    def on_paste(text: str) -> bool:
        from tracker.tui.menus.imports import take_paste

        return take_paste(session, begun + prompt.text, text)

    history = [typed.text for typed in session.history if typed.head == begun]
    assist = partial(_assistance, session, begun, picked)
    prompt = Prompt(head, submit, assist, history, aside, on_paste=on_paste)
    session.open(prompt)


def ask_in_turn(
    session: Session, verb: str, picks: list[Picked], aside: Callable[[Picked, str], str]
) -> None:
    """One prompt after another. An empty one is skipped."""
    if picks:
        then = partial(ask_in_turn, session, verb, picks[1:], aside)
        ask(session, verb, picks[0], aside=partial(aside, picks[0]), then=then, may_skip=True)


def ask_for_effect(session: Session) -> None:
    if picked := pick_reacting(session):
        ask(session, "effect", picked)


def ask_about_cursor(session: Session, verb: str) -> None:
    if picked := pick(session):
        ask(session, verb, picked)


def ask_for_check(session: Session) -> None:
    def aside(picked: Picked, text: str) -> str:
        due = (lane.who.id for lane in session.board.lanes if lane.stage == "due")
        if picked.creatures[0] in due:
            return f"a new check (Esc {session.keymap.label('retry')} retries)"
        options = session.campaign.spend_options(picked.creatures[0], session.viewer)
        will_be_open = any(option.use.kind == "roll" and not option.reason for option in options)
        return "the DC can wait" if will_be_open and "dc" not in text.lower().split() else ""

    if picked := pick(session):
        session.selection.unmark()
        ask_in_turn(session, "check", [Picked((each,)) for each in picked.creatures], aside)


def ask_for_counts(session: Session) -> None:
    """Down the list, or on from those who have none. Those who share a roll are asked for once."""
    selection, board = session.selection, session.board
    if not pick(session):
        return
    start = board.rows.get(selection.cursor, 0) if board.round is not None else 0
    asked = board.creatures[start:] + board.creatures[:start]
    if selection.marked:
        asked = tuple(creature for creature in asked if creature.id in selection.marked)
    elif not start:
        able = (each for each in asked if each.health not in ("down", "dead"))
        asked = tuple(creature for creature in able if creature.init is None) or asked
    groups: dict[object, Ids] = {}
    for creature in asked:
        group = roll_group(board.settings, creature.name, creature.pc, creature.in_party)
        groups[group] = (*groups.get(group, ()), creature.id)
    selection.unmark()
    picks = [Picked(ids) for ids in groups.values()]
    ask_in_turn(session, "init", picks, lambda _picked, _text: "Enter skips, Esc stops")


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
