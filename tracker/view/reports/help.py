"""The help pages. Each rule fits one screen of 80x24."""

from collections.abc import Iterable

from tracker.language.table import SECTIONS
from tracker.rules.core.fields import FIELD_WORDS
from tracker.rules.house.uses import USES
from tracker.rules.pools.points import RESOLVE, WILL
from tracker.view.text import BLANK, Line, faint, fit, plain, strong

_KEY_COLUMN = 39


def key_rows(bindings: list[tuple[str, str]], width: int) -> list[Line]:
    cells: list[Line] = [
        ((fit(keys, 8), "key"), plain(fit(summary, _KEY_COLUMN - 8))) for keys, summary in bindings
    ]
    if width < 2 * _KEY_COLUMN:
        return cells
    half = -(-len(cells) // 2)
    return [left + right for left, right in zip(cells[:half], [*cells[half:], ()], strict=False)]


def _uses(pool: str) -> Iterable[Line]:
    for use in USES.values():
        if use.pool == pool:
            yield (
                (f"{use.key[0]} ", "key"),
                (f"{use.label:<15}{use.price:<4}", pool),
                plain(use.summary),
            )


def resolve_rows() -> list[Line]:
    return [
        (strong("Resolve"), plain(", by Agrippa, is effort that takes a week to get back.")),
        (plain("A PC has half their WIL score. Each point returns 7 game days after it was "
               "spent; rests return none."),),
        BLANK,
        *_uses(RESOLVE),
        BLANK,
        (strong("Each round: "), plain("at most 3 points, off-turn spends included; (2) beside a "
               "meter counts them. Adding to a roll and a special action (attack, ability, boost, "
               "recall, stabilise) exclude each other.")),
        (strong("Dice: "), plain("from level 8 each point is the best of 2d6, from 15 of 3d6.")),
    ]  # fmt: skip


def willpower_rows() -> list[Line]:
    return [
        (strong("Willpower"), plain(", by Sesdun, turns a lost roll into a struggle.")),
        (plain("A PC has CHA modifier + 1 Will. A long rest refills it; a short one returns 1."),),
        BLANK,
        (strong("1 Roll.    "), plain("Enter the total and DC. Resolve goes before the reveal.")),
        (strong("2 Lose.    "), plain("By 10 or less, the loser may pay 1 Will to hold on.")),
        (strong("3 Lock.    "), plain("Both sides owe a standard action each round.")),
        (strong("4 Retry.   "), plain("Next round, against the base DC minus the last margin.")),
        BLANK,
        (plain("Raln rolls 16 against DC 18, and pays. Next round he faces "),
         strong("DC 20"), plain(": 18, with penalty -2. The two are one shift: apply one, never "
         "both. Margins do not add up over rounds. Losing by more than 10 ends it.")),
        BLANK,
        (plain("In a contest (check ... vs WHO) the opponent may pay when the roller wins, and "
               "the DC falls by the margin. A foe has Will only if given some: will=2"),),
        BLANK,
        *_uses(WILL),
    ]  # fmt: skip


def command_rows() -> list[Line]:
    rows: list[Line] = [
        (strong("WHO "), plain("a name, its start (gob2), a row, a,b,c, gob*, party, foes, all")),
        (strong("AMOUNT "), plain("a number, or dice: 2d6+3, d20, 2d20kh1, d%")),
        (strong("FIELD "), plain(" ".join(FIELD_WORDS))),
        (plain("A ! after the verb overrules a limit: spend! Raln attack"),),
    ]  # fmt: skip
    for section, commands in SECTIONS.items():
        rows += [BLANK, (strong(section),)]
        rows += [((command.usage, "key"), faint(f"  {command.summary}")) for command in commands]
    return rows
