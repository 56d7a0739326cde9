"""The parts of the docs that come from the program's own tables, and its pictures."""

import re
from contextlib import closing
from pathlib import Path

from support.picture import svg_of
from support.table import Table
from support.terminal import PROGRAM, Terminal, environment
from tracker.cli import group as cli
from tracker.language.table import SECTIONS
from tracker.rules.core import limits
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.settings import SETTINGS
from tracker.rules.house.uses import USES
from tracker.tui.board.bindings import BINDINGS
from tracker.tui.session import key_label

DOCS = Path(__file__).resolve().parents[2] / "docs"
_TABLE = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(*rows):
    lines = [" | ".join(["", *(c.replace("|", r"\|") for c in row), ""]).strip() for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:], ""])


def code(*words):
    return " ".join(f"`{word}`" for word in words)


def uses(pool):
    rows = [
        (code(use.name), code(*use.key), use.price, use.kind, use.summary)
        for use in USES.values()
        if use.pool == pool
    ]
    return table(("Use", "Key after `s`", "Cost", "Kind", "Effect"), *rows)


def values_of(field):
    if field.example or field.is_flag:
        return f"Such as {code(field.example or 'yes')}"
    return "" if field.name == "name" else f"{field.low:,} to {field.high:,}"


def commands():
    return "\n".join(
        f"**{section}**\n\n"
        + table(("Command", "Does"), *((code(c.usage), c.summary) for c in rows))
        for section, rows in SECTIONS.items()
    )


def menus(scratch):
    game, rows = Table(scratch / "menus"), []
    game.do("add Raln pc")
    for name, key in (("Battle", "b"), ("Time", "t"), ("Edit", "e"), ("Settings", "o")):
        game.keys(f"\x1b{key}")
        items = game.session.modes[-1].menu().items
        rows.append((f"{name}, {code(key)}", ", ".join(f"{code(i.key)} {i.label}" for i in items)))
    return table(("Menu", "Entries"), *rows)


def tables(scratch):
    return {
        "resolve": uses("resolve"),
        "will": uses("will"),
        "commands": commands(),
        "menus": menus(scratch),
        "settings": table(
            ("Setting", "About", "Values"),
            *(
                (
                    code(name),
                    each.label,
                    "; ".join(f"{code(v)} {m}" for v, m in each.values.items()),
                )
                for name, each in SETTINGS.items()
            ),
        ),
        "keys": table(
            ("Key", "Does", "Action name"),
            *((code(*map(key_label, a.keys)), a.summary, code(a.name)) for a in BINDINGS),
        ),
        "fields": table(
            ("Field", "Holds", "Takes"),
            *(
                (code(f"{name}="), each.label, values_of(each))
                for name, each in FIELDS.items()
                if not each.is_bare_word
            ),
            (code(*(name for name, each in FIELDS.items() if each.is_bare_word)), "Flags", ""),
        ),
        "subcommands": table(
            ("Subcommand", "Does"),
            *((code(f"tracker {name}"), each.help) for name, each in cli.tracker.commands.items()),
        ),
        "limits": table(
            ("What", "Most"),
            ("Creatures on the board, or in an encounter", f"{limits.CREATURES:,}"),
            ("Checks that have not ended", f"{limits.LANES}"),
            (
                "Effects and own pools of a creature",
                f"{limits.EFFECTS_EACH} and {limits.POOLS_EACH}",
            ),
            ("Lines and owed rolls that wait", f"{limits.ROLLS:,}"),
            (
                "Actions of a creature, and its usual attacks",
                f"{limits.ACTIONS} and {limits.ATTACKS_EACH}",
            ),
            ("Parts of a list of types or saves, or of damage", f"{limits.LISTED}"),
            ("Characters in an amount", f"{limits.NOTATION_LENGTH}"),
            ("Dice in a roll, and their sides", f"{limits.DICE:,} and {limits.SIDES:,}"),
            ("Dice in one command, all copies together", f"{limits.DICE_A_COMMAND:,}"),
            (
                "Characters in a name, and a line",
                f"{limits.NAME_LENGTH} and {limits.LINE_LENGTH:,}",
            ),
            ("HP, damage and healing", f"{limits.AMOUNT:,}"),
            ("Counts, totals, DCs, rounds and days at a time", f"{limits.COUNT:,}"),
            ("Scores, AC, modifiers and pool sizes", f"{limits.POINTS}"),
        ),
    }


def screenshot(scratch, size, theme):
    config = scratch / ".config" / "resolve-tracker" / "config.toml"
    config.parent.mkdir(parents=True, exist_ok=True)
    config.write_text(f'theme = "{theme}"')
    with closing(Terminal([PROGRAM, "demo"], environment(scratch), size)) as terminal:
        terminal.wait_until_live()
        terminal.send(":attack Drowned2 Okoro 16 5\r")
        terminal.wait_for("APPLY")
        terminal.settle(0.5)
        return svg_of(terminal.screen)


def fresh_files(scratch):
    """What each file under docs/ should hold."""
    made = tables(scratch)
    pictures = {"screenshot.svg": ((80, 24), "terminal"), "tv.svg": ((160, 45), "dark")}
    return {DOCS / name: screenshot(scratch, *how) for name, how in pictures.items()} | {
        page: _TABLE.sub(lambda old: old[1] + made[old[2]] + old[3], page.read_text("utf-8"))
        for page in DOCS.glob("*.md")
    }
