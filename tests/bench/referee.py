"""Attacks, saves and what goes with them, by keys and from the shell, at two sizes."""

from collections import defaultdict
from contextlib import ExitStack

from bench import campaigns
from bench.probes import FLOOR, in_turn, launch, median, ms, press, process, ratio, started
from support.table import Table
from support.terminal import PROGRAM

ESC, ROUNDS = "\x1b", 25
# Each tour leaves the game as it found it. A name marks the keys that are timed under it.
TOUR = [
    (None, "2A"), ("A goblin attacks", "\r"), (None, "u"),
    (None, "2A"), ("A typed character, with its hint", "*"), ("All goblins attack", "\r"),
    (None, "fshield ac=+5"), ("Shield judges them again", "\r"),
    ("Applying them", "\r"), (None, "uuu"),
    (None, "6*Sd 15 8d6"), ("All goblins save", "\r"), ("Applying the saves", "\r"), (None, "uu"),
    (None, "1O5 16"), ("A PC's called attack", "\r"), (None, "u"),
    (None, "1O5 25\r7"), ("A PC's called damage", "\r"), (None, "uu"),
    (None, "5Oparty special"), ("A breath on the party", "\r"), (None, "r15"),
    ("An owed roll", "\r"), (None, ESC), (None, "uu"),
    (None, "1m2m3mfbless 1m conc"), ("Bless on three", "\r"), (None, "u"),
    ("Past all goblins, `N`", "N"), (None, "u"),
    (None, "b"), ("Morale", "m"), (None, "u"),
    (None, "5I"), ("A dragon's stat block", "y"), (None, "x"),
    (None, "be"), (None, "tw8h"), ("A wait", "\r"), (None, "uu"),
]  # fmt: skip
FROM_THE_SHELL = ("attack goblin* party", "save goblin* dex 15 8d6 fire")


def referee(scratch):
    homes = {
        count: campaigns.skirmish(scratch(f"skirmish{count}"), count) for count in (6, 60, 200)
    }
    games = [Table(home / "saves/Campaign").game for home in homes.values()]
    with ExitStack() as running:
        floor = running.enter_context(started(FLOOR, homes[6]))
        boards = {n: running.enter_context(started([PROGRAM], home)) for n, home in homes.items()}
        times, floor_key = defaultdict(lambda: defaultdict(list)), []
        for _ in range(ROUNDS):
            floor_key += [press(floor, "n")[0] for _ in range(4)]
            for name, by_board in in_turn(boards, TOUR)[0].items():
                for count, took in by_board.items():
                    times[name][count] += took
    assert games == [Table(home / "saves/Campaign").game for home in homes.values()]
    for name, each in times.items():
        larger = f"{median(each[60]):.1f} ms with 60 goblins, {median(each[200]):.1f} with 200"
        yield name, f"{ms(each[6])}; {larger}", ratio(each[6], floor_key, "floor")
    for line in FROM_THE_SHELL:
        took = defaultdict(list)
        for _ in range(7):
            took["floor"] += launch(FLOOR, homes[6], b"ready")
            for count in (6, 60):
                took[count].append(process(homes[count], "do", line))
        figure = f"{median(took[6]):.0f} ms; {median(took[60]):.0f} ms with 60 goblins"
        yield f'`tracker do "{line}"`', figure, ratio(took[6], took["floor"], "floor")
