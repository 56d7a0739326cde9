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
        (strong("AMOUNT "), plain("a number, or dice: 2d6+3, (4d6dl1+2)/2, 1d6!, 2d6ro2, d%")),
        (strong("DAMAGE "), plain("AMOUNT [TYPE] [magic], joined with plus: 2d6 fire plus 3")),
        (strong("DURATION "), plain("3 (rounds), 1m, 10 min, 8h, 2 days, 1d4 rounds")),
        (strong("MODIFIER "), plain("ac=+2 hit=1d4 saves=-2 against=dis resist=fire")),
        (strong("FIELD "), plain(" ".join(FIELD_WORDS))),
        (plain("A ! after the verb overrules a limit: spend! Raln attack"),),
    ]  # fmt: skip
    for section, commands in SECTIONS.items():
        rows += [BLANK, (strong(section),)]
        rows += [((command.usage, "key"), faint(f"  {command.summary}")) for command in commands]
    return rows


def attack_rows() -> list[Line]:
    def step(keys: str, text: str) -> Line:
        return ((fit(keys, 19), "key"), plain(text))

    return [
        (strong("Attacks and saves"), plain(" are judged against numbers that nobody sees.")),
        step("2 A Enter", "Whoever's turn it is attacks row 2, with the tracker's dice."),
        step("2 A * Enter", "So do all its copies. N then passes their turns."),
        step("4 A 16 Enter", "A player calls 16. On a hit you are asked for the damage."),
        step("A breath", "An action by name; or melee, ranged, special, legendary."),
        step("A adv", "Or dis, flat, near, far, mod=+2. nat 20 is a real die's face."),
        step("3 O 2 tail", "Row 3 attacks row 2 out of turn."),
        step("5 * S dex 15 28", "Row 5 and its copies save, against 28 damage."),
        step("S wis 14 or prone", "An effect falls on a failure. It takes all that f does."),
        step("r", "Asks for each roll that is owed: saves, death saves."),
        BLANK,
        (strong("Each roll is a line"), plain(" that waits until play moves on. Meanwhile:")),
        step("f sh Tab", "Shield, or any effect: every line is judged again."),
        step("R", "Halves, flips or voids one."),
        BLANK,
        (strong("Effects: "), plain("bless 1m conc hit=1d4 saves=1d4; paralyzed save wis 14; "
               "ongoing 5 fire. Tab completes a name to its last whole line.")),
    ]  # fmt: skip
