"""Waiting lines and owed rolls, as items of the waiting area: one each, or summed up."""

from collections import defaultdict

from msgspec.structs import replace

from tracker.audience.board import Board
from tracker.audience.rolls import SeenRoll
from tracker.rules.core.rolls import HARMFUL
from tracker.view.layout.items import NO_STATUS, Call, Item, Urgency, roll_now
from tracker.view.text import Line, Span, listed, plain, strong
from tracker.view.wording.phrases import subject
from tracker.view.wording.rolls import hp_after_text, line_text, save_name, summed_by_target

_SHOUTS = {"hit": "hits", "miss": "misses", "crit": "crits", "saved": "saves", "failed": "fails"}


def one_each(board: Board, key: str) -> list[Item]:
    return [*map(_line_item, board.rolls), *_owed_items([[roll] for roll in board.owed], key)]


def summed_up(board: Board, key: str) -> list[Item]:
    lines = [
        _group_item(group, text) if group[1:] else _line_item(group[0])
        for group, text in summed_by_target(board.rolls)
    ]
    alike = defaultdict(list)
    for roll in board.owed:
        alike[save_name(roll), roll.dc].append(roll)
    return [*lines, *_owed_items(list(alike.values()), key)]


def verdict_call(lines: tuple[SeenRoll, ...]) -> Call | None:
    """How it went, for the large letters."""
    verdicts = [line.verdict for line in lines if line.verdict]
    if not verdicts or len(verdicts) < len(lines):
        return None
    if len(lines) == 1:
        return Call(lines[0].who.id, lines[0].who.name, _SHOUTS[verdicts[0]])
    if len({line.kind == "attack" for line in lines}) > 1:
        return None
    lost = sum(verdict in HARMFUL for verdict in verdicts)
    return Call(0, "", f"{lost} of {len(lines)} {'hit' if lines[0].kind == 'attack' else 'fail'}")


def _line_item(line: SeenRoll) -> Item:
    bare = replace(line, applied=(), applied_in_secret=())
    forms = (line, bare, replace(bare, action=""), replace(bare, action="", total=None, vs=""))
    heads = [_coloured(line_text(form), [line]) for form in forms]
    after = _hp_after([line])
    return Item(Urgency.ANSWER, (*(head + after for head in heads[:3]), *heads[2:]), _asks([line]))


def _group_item(lines: list[SeenRoll], text: str) -> Item:
    head = _coloured(text, lines)
    if lines[0].kind == "attack":
        return Item(Urgency.ANSWER, (head + _hp_after(lines), head), _asks(lines))
    return Item(Urgency.ANSWER, (head, head[:1]), _asks(lines))


def _coloured(text: str, lines: list[SeenRoll]) -> Line:
    """What comes of it stands out, and what came to nothing fades."""
    deed, colon, outcome = text.rpartition(": ")
    is_harmful = any(line.verdict in HARMFUL or line.dealt for line in lines)
    if is_harmful and colon and outcome.count("(") == outcome.count(")"):
        return (plain(deed), plain(colon), (outcome, "danger"))
    is_open = any(line.verdict is None for line in lines)
    return ((text, "plain" if is_harmful or is_open else "faint"),)


def _hp_after(lines: list[SeenRoll]) -> Line:
    texts = [text for line in lines if line.dealt and (text := hp_after_text(line))]
    return (plain(f", {texts[-1]}"),) if texts else ()


def _asks(lines: list[SeenRoll]) -> Span:
    if any(line.verdict is None for line in lines):
        return (" REVEAL? ", "due")
    return (" DAMAGE? ", "due") if any(line.needs_damage for line in lines) else NO_STATUS


def _owed_items(groups: list[list[SeenRoll]], key: str) -> list[Item]:
    """They are asked for one after another."""
    return [
        _owed_item(group, (" to roll", "asking") if place else roll_now(key))
        for place, group in enumerate(groups)
    ]


def _owed_item(rolls: list[SeenRoll], status: Span) -> Item:
    first = rolls[0]
    names = list(dict.fromkeys(roll.who.name for roll in rolls))
    who = listed([subject(first.who), *names[1:]])
    ending = "" if names[1:] else "s"
    times = f", {len(rolls)} times" if len(rolls) > len(names) == 1 else ""
    bare = save_name(replace(first, action="", effect="")).partition(" to ")[0]
    saves = [save_name(first) + times, bare + times]
    if first.dc is None:
        need: Line = (plain(f" owe{ending}"),)
        tails = [f" {save}" for save in (*saves, "a save")]
    else:
        need = (plain(f" need{ending} "), strong(f"DC {first.dc}"))
        tails = [*(f" on {save}" for save in saves), ""]
    heads = [(strong(who), *need, plain(tail)) for tail in tails]
    if names[1:]:
        heads += [(strong(f"{len(names)} of them"), *need, plain(tail)) for tail in tails]
    number = "save" if first.dc is None else f"DC {first.dc}"
    call = Call(first.who.id, first.who.name, number)
    return Item(Urgency.ROLL_NOW, tuple(heads), status, call=call)
