"""Random commands that fit the game as it stands, most of them allowed."""

import random
from contextlib import suppress

from support.table import Table
from tracker.audience.viewer import Viewer
from tracker.language.reader import in_quotes
from tracker.rules.core.problems import Problem
from tracker.rules.core.settings import SETTINGS
from tracker.rules.house.uses import USES

CAST = (
    "add Raln pc level=7 hp=31 ac=16 wil=14 cha=14",
    "add Nokyal pc level=15 hp=20 wil=10 wis=16 cha=16 nimble",
    "add Mule ally hp=12",
    "add 2 Goblin hp=7 ac=15",
    "add Ogre hp=59 will=2 resolve=4",
    "add Shade hidden hp=20 will=1",
    "add Statue",
    "pool Raln smite 2 short",
)


def random_line(rng, game):
    def who():
        return in_quotes(rng.choice(game.lineup).name) if game.order else "nobody"

    def side(check, creature_id):
        return f"{in_quotes(game.creatures[creature_id or check.who].name)} "

    def answer():
        check = rng.choice(game.checks)
        lane = f"lane {check.lane}"
        if check.stage == "open":
            return f"reveal {side(check, check.who)}{lane} dc {n(8, 20)}"
        if check.stage == "offer":
            return f"{pick('extend extend concede')} {side(check, check.loser)}{lane}"
        return f"retry {side(check, check.who)}d20+5 {lane}"

    def pick(words):
        return rng.choice(words.split())

    n, setting = rng.randint, rng.choice(list(SETTINGS.values()))
    lines = [
        (14, lambda: "next"),
        (1 if game.fight else 8, lambda: "start"),
        (0.4, lambda: "end"),
        (2, lambda: f"add {n(1, 2)} {pick('Goblin Wolf')} hp=2d6 {pick('mod=1 hidden init=0')}"),
        (0.5, lambda: f"add Hero pc hp=9 wil={n(1, 18)} cha={n(3, 18)} init={n(-2, 25)}"),
        (1.5, lambda: f"remove {who()}"),
        (2, lambda: f"edit {who()} {pick('wil cha hp level resolve will')}={n(1, 16)}"),
        (0.3, lambda: f"edit {who()} {pick('dead dead=no elite ally pc=no hp=')}"),
        (2, lambda: f"{pick('hide unhide')} {who()}"),
        (2, lambda: f"init {who()} {n(-1, 20)}"),
        (2, lambda: f"move {who()} {pick('up down')}"),
        (3, lambda: f"{pick('delay delay act act act stabilise')} {who()}"),
        (4, lambda: f"damage {who()},{who()} {pick('3 2d6 14')}{' half' * (n(0, 3) == 0)}"),
        (3, lambda: f"{pick('heal heal temp')} {who()} {n(1, 12)}"),
        (2, lambda: f"effect {who()} {pick('prone cursed')} {pick('1 2 save secret')}"),
        (1, lambda: f"effect {who()} dazed until {pick('start end')} {who()}"),
        (0.5, lambda: f"clear {who()} prone"),
        (6, lambda: f"spend {who()} {rng.choice([*USES, 'smite'])}"),
        (4, lambda: f"spend {who()} {pick('roll mental mutation grit')} {n(1, 3)}"),
        (2, lambda: f"check {who()} d20+4{f' dc {n(8, 18)}' * n(0, 1)}{' under' * (n(0, 4) == 0)}"),
        (2, lambda: f"check {who()} {n(5, 25)} dc 15 vs {who()}"),
        (9 if game.checks else 0, answer),
        (2, lambda: f"{pick('grant drain')} {who()} {pick('will resolve')} {n(1, 4)}"),
        (1.5, lambda: rng.choice(["rest short", "rest long", "sleep", f"days {n(1, 8)}"])),
        (0.7, lambda: f"set {setting.name} {rng.choice(list(setting.values))}"),
        (0.5, lambda: rng.choice(["note a trap", "define Lich hp=99", "prepare crypt 2 Lich"])),
        (0.2, lambda: "deploy crypt"),
    ]
    weights, makers = zip(*lines, strict=True)
    return rng.choices(makers, weights)[0]()


def random_game(folder, seed, steps):
    """Yields the table and each line before it is run. The caller runs it."""
    rng, table = random.Random(seed), Table(folder, seed)
    table.do(*CAST)
    for _ in range(steps):
        yield table, random_line(rng, table.campaign.game)


def attempt(table, line):
    with suppress(Problem):
        return table.campaign.run(line, Viewer.GM)
