"""The bestiary, and reading what a GM brings."""

import random
import re
import subprocess
import sys
import time

from bench.probes import median, process, since
from support import stat_blocks
from tracker.importers.findings import Findings
from tracker.importers.texts import read_text
from tracker.language.requests import ImportFiles
from tracker.rules.core.problems import Mistake
from tracker.rules.core.settings import Settings

BLOCKS = 5_000
TEXT = 10 * 2**20
# Each is as close to a block as it can be, in a way that makes some part of the reader work.
NEAR_MISSES = {
    "blocks with no hit points": stat_blocks.in_markdown().replace("Hit Points", "Vigour"),
    "figures with no name": "ac is.\n" * 12 + "AC 12\nHP 5.\n" + "and so on.\n" * 3,
    "one line of labels": "x AC 1 hp 1 " + "Speed (Save " * 12,
    "short lines over figures": "No: 1\n" * 40 + "AC 1\nHP 1\n",
    "unclosed marks": "[[a ![b <p **_ ( &#x ",
    "empty lines": "\n",
}
FIRST_ADD = """
import sys, time
from pathlib import Path
from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
campaign = Campaign(Path(sys.argv[1]))
for line in ("add Bram pc", "set system 5e"):
    campaign.run(line, Viewer.TABLE)
start = time.perf_counter()
campaign.run("add 4 goblin", Viewer.TABLE)
print((time.perf_counter() - start) * 1000)
"""


def different_blocks(count):
    """No two share a name or an action, so that no cache helps."""
    chance, block = random.Random(0), stat_blocks.in_markdown()

    def another(number):
        text = re.sub(r"(?<=\+ )\d|(?<=DC 1)\d", lambda _: str(chance.randrange(10)), block)
        return text.replace("Mire Drake", f"Drake No{number}").replace("drake", f"drake{number}")

    return "\n".join(map(another, range(count)))


def _reading(text):
    start = time.perf_counter()
    try:
        read_text(text, Findings(ImportFiles(()), Settings(), lambda _: None))
    except Mistake:
        assert "Drake No" not in text
    return since(start)


def stat_text(scratch):
    commands = [[sys.executable, "-c", FIRST_ADD, scratch(f"add{n}") / "C"] for n in range(9)]
    times = [float(subprocess.check_output(command)) for command in commands]
    yield "The first `add` from the bestiary", f"{median(times):.1f} ms", ""

    path = scratch("blocks") / "blocks.md"
    path.write_text(different_blocks(BLOCKS), "utf-8")
    times = [process(scratch(f"blocks{n}"), "import", path) for n in range(3)]
    size = path.stat().st_size / 2**20
    measure = f"Importing {BLOCKS:,} whole blocks as text ({size:.1f} MB)"
    yield measure, f"{median(times):,.0f} ms", ""

    blocks = _reading(different_blocks(round(BLOCKS * TEXT / path.stat().st_size)))
    yield "Reading 10 MB of blocks", f"{blocks:,.0f} ms", ""
    for name, piece in NEAR_MISSES.items():
        took = _reading("Notes\n" + piece * (TEXT // len(piece)))
        yield f"10 MB of {name}", f"{took:,.0f} ms", f"{took / blocks:.2f} x blocks"
