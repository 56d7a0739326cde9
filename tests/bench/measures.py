"""Each part of the benchmark yields rows: the measure, its figure, and its ratio or limit."""

import os
import shutil
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import islice

from bench import campaigns
from bench.forecast import forecast
from bench.imports import stat_text
from bench.probes import (
    FLOOR,
    idle,
    in_turn,
    launch,
    median,
    megabytes,
    ms,
    press,
    process,
    ratio,
    since,
    started,
    until,
)
from bench.referee import referee
from support.table import Table
from support.terminal import PROGRAM
from tracker.audience.viewer import Viewer

PEER = os.environ.get("TRACKER_PEER") or shutil.which("rfi")
LAUNCHES, KEYS = 15, 300
ESC = "\x1b"
TURN = "Next turn"
TURNS = [(TURN, "n")] * KEYS

# Each tour leaves the game as it found it. A name marks the keys that are timed under it.
TOUR = [
    ("Opening a menu", "s"), (None, ESC), ("Opening a menu", "b"), (None, ESC),
    ("Opening a menu", "e"), (None, ESC), ("Opening a menu", "t"), ("Esc", ESC),
    ("Jumping to the far end", "G"), (None, "g"), ("The cursor", "j"), ("The cursor", "k"),
    (None, "f"),
    *(("A typed character", letter) for letter in "po"), ("Completion", "\t"),
    ("An action from the prompt", "\r"), ("Undo and redo", "u"), (None, "d"),
    *(("A typed character", letter) for letter in "2d6"),
    ("An action from the prompt", "\r"), ("Undo and redo", "u"), ("Undo and redo", "U"),
    ("Undo and redo", "u"), (None, ":retry HeroA0 9"), ("Odds", "\r"), ("Odds", "w"),
    (None, "uuu"), ("The log and help", "L"), ("The log and help", "k"), (None, ESC),
    ("The log and help", "?"), ("The log and help", "\t"), (None, ESC),
]  # fmt: skip


def start(scratch):
    home, times = campaigns.fight(scratch("start")), defaultdict(list)
    for _ in range(LAUNCHES):
        times["The floor's first frame"] += launch(FLOOR, home, b"ready")
        board, answer = launch([PROGRAM], home, b"Goblin", b"Add to a roll", keys="s")
        times["Launch to a readable board"].append(board)
        times["Launch to the first key answered"].append(answer)
        times["`tracker demo` to a readable board"] += launch([PROGRAM, "demo"], home, b"Tamsin")
        times["`tracker do next`"].append(process(home, "do", "next"))
        times["`tracker show`"].append(process(home, "show"))
        if PEER:
            times["Peer: launch to its prompt"] += launch([PEER], home, b"initiative!")
    for name, values in times.items():
        yield (
            name,
            f"{median(values):.0f} ms",
            ratio(values, times["The floor's first frame"], "floor"),
        )


def keys(scratch):
    with ExitStack() as running:
        home = campaigns.fight(scratch("keys"))
        boards = {12: running.enter_context(started([PROGRAM], home))}
        for size in (200, 1000):
            crowd = campaigns.fight(scratch(f"crowd{size}"), size, 10)
            boards[size] = running.enter_context(started([PROGRAM], crowd, (120, 40)))
        others = {"floor": running.enter_context(started(FLOOR, home))}
        if PEER:
            others["peer"] = running.enter_context(started([PEER], home))
            for line in [*(f"add creature{n} {n}" for n in range(12)), "start"]:
                press(others["peer"], f"{line}\r")
        times, sizes = in_turn(others | boards, TURNS)
        tour_times, tour_sizes = in_turn(boards, TOUR * 25)

    turn, floor = times[TURN], times[TURN]["floor"]
    yield "The floor's key", ms(floor), ""
    if PEER:
        yield (
            "Peer: the Enter of its next turn, saving nothing",
            ms(turn["peer"]),
            ratio(turn["peer"], floor, "floor"),
        )
        yield "Next turn, beside the peer's", "", ratio(turn[12], turn["peer"], "peer")
    for name, each in (times | tour_times).items():
        yield name, ms(each[12]), ratio(each[12], floor, "floor") if name == TURN else ""
    for name in (TURN, "Opening a menu", "A typed character"):
        yield f"Bytes: {name.lower()}", f"{median((sizes | tour_sizes)[name][12]):,.0f}", ""
    for name, each in (times | tour_times).items():
        yield f"200 creatures: {name.lower()}", ms(each[200]), ratio(each[200], each[12], "twelve")
    for name in (TURN, "A typed character", "Undo and redo"):
        each = (times | tour_times)[name]
        yield (
            f"1,000 creatures: {name.lower()}",
            ms(each[1000]),
            ratio(each[1000], each[12], "twelve"),
        )


def slow_disk(scratch):
    home = campaigns.fight(scratch("slow"))
    (home / "sitecustomize.py").write_text(
        "import os, time\nos.fsync = lambda fd, real=os.fsync: (time.sleep(0.02), real(fd))"
    )
    with started([PROGRAM], home, PYTHONPATH=str(home)) as terminal:
        times, _ = in_turn({12: terminal}, TURNS)
    yield "Next turn, with 20 ms added to each fsync", ms(times[TURN][12]), ""


def footprint(scratch):
    home = campaigns.skirmish(scratch("footprint"), 6)
    with started(FLOOR, home) as terminal:
        floor = megabytes(terminal)
    with started([PROGRAM], home) as playing, started([PROGRAM, "watch"], home) as watching:
        for name, terminal in (("playing", playing), ("watching", watching)):
            yield f"Idle, {name}", "{} bytes, {:.2f}% of a core".format(*idle(terminal, 10)), ""
        table, lags = Table(home / "saves" / "Campaign"), []
        for count in range(40):
            time.sleep(0.1 + count % 10 / 100)
            table.do(f"roll {count}")
            began = time.perf_counter()
            until(watching, b" = ")
            lags.append(since(began))
            watching.settle(0.02)
        yield "`tracker watch` follows an action", ms(lags), ""
        began = time.perf_counter()
        watching.hang_up()
        watching.process.wait()
        yield "Exit when the terminal is gone", f"{since(began):.0f} ms", ""
        for action in ["n", "d3\r", "4O1\r", "h2\r"] * 250:
            press(playing, action)
        used = megabytes(playing)
    yield (
        "Memory after 1,000 actions, with stat blocks",
        f"{used:.1f} MB",
        f"{used / floor:.2f} x floor",
    )


def old_campaign(scratch):
    new, old = campaigns.fight(scratch("new")), campaigns.veteran(scratch("old"), 100_000, 5000)
    label, times = "100,000 entries, 5,000 monsters", defaultdict(lambda: defaultdict(list))
    for home in [new, old] * LAUNCHES:
        times["first key answered"][home] += launch([PROGRAM], home, b"Add to a roll", keys="s")
        times["`tracker do next`"][home].append(process(home, "do", "next"))
    with started([PROGRAM], new) as first, started([PROGRAM], old) as second:
        for home, terminal in [(new, first), (old, second)] * KEYS:
            times["next turn"][home].append(press(terminal, "n")[0])
        press(second, "vya")
        typing = [press(second, key)[0] for key in "kar\t\x15" * 30]
        press(second, f"{ESC}v" + "d1\r" + "n" * 199)
        second.settle(1)
        log = Table(old / "saves/Campaign").campaign.log(Viewer.GM)
        strike = press(second, f":strike {next(islice(log, 199, None)).label}\r")
    for name, each in times.items():
        yield f"{label}: {name}", f"{median(each[old]):.1f} ms", ratio(each[old], each[new], "new")
    yield f"{label}: completing a monster", ms(typing), ""
    yield f"{label}: a strike 200 back", f"{strike[0]:.0f} ms", ""
    first_line = launch([PROGRAM, "log"], old, b"joins")[0]
    yield f"{label}: the first line of `tracker log`", f"{first_line:.0f} ms", ""
    for words in ("log --recap --last-fight", "log"):
        yield f"{label}: `tracker {words}`", f"{process(old, *words.split()):,.0f} ms", ""


def imports(scratch):
    for count in (500, 5000, 50_000):
        path = campaigns.monster_file(scratch(f"file{count}"), count)
        times = [process(scratch(f"import{count}-{n}"), "import", path) for n in range(3)]
        size = path.stat().st_size / 2**20
        yield f"Importing {count:,} monsters ({size:.1f} MB)", f"{median(times):,.0f} ms", ""


PARTS = {
    part.__name__: part
    for part in (
        start,
        keys,
        referee,
        slow_disk,
        footprint,
        old_campaign,
        imports,
        stat_text,
        forecast,
    )
}
