"""Random commands that fit the game as it stands, most of them allowed.

Verbs are drawn from the table of commands. One with no recipe here is still played, by following
its completions.
"""

import random
from contextlib import suppress

from support.table import Table
from tracker.audience.viewer import Viewer
from tracker.language.reader import in_quotes
from tracker.language.table import COMMANDS
from tracker.rules.core.problems import Problem
from tracker.rules.core.settings import SETTINGS
from tracker.rules.house.uses import USES
from tracker.rules.systems import SYSTEMS

CAST = (
    "add Raln pc level=7 hp=31 ac=16 wil=14 cha=14 con=14 thac0=17 attack=+6 damage=1d8+3/slashing",
    "add Nokyal pc level=15 hp=20 ac=12 wil=10 wis=16 cha=16 nimble saves=+3,12",
    "add Mule ally hp=12 ac=10",
    "add 2 Goblin hp=7 ac=15 hd=1 saves=+1,14 attack=+4 damage=1d6+2/piercing morale=7 cr=1/4",
    "add Ogre hp=59 ac=11 will=2 resolve=4 hd=4+1 wil=8 saves=+2,12 resist=fire regen=3/acid"
    " legendary=2 legendary-resistance=1 immune=prone",
    "action Ogre Club attack +6 2d8+4 bludgeoning x2 and prone",
    "action Ogre Roar save con 13 2d6 thunder recharge 5 or stunned until end self",
    "action Ogre Stamp attack +6 each 1d6 miss half legendary then save con 12 or held save con 12",
    "add Shade hidden hp=20 ac=13 will=1 hd=2 attack=+5 damage=2d6/cold",
    "add Statue",
    "pool Raln smite 2 short",
)
# Other verbs weigh 1.
WEIGHTS = {
    "next": 20, "spend": 10, "attack": 9, "effect": 6, "damage": 4, "check": 4, "save": 4,
    "add": 2.5, "edit": 2.5, "init": 2, "move": 2, "act": 2, "remove": 1, "end": 0.6, "set": 0.7,
    "rest": 0.3, "sleep": 0.1, "days": 0.1, "wait": 0.1, "deploy": 0.2, "note": 0.2, "define": 0.2,
    "prepare": 0.2, "forget": 0.3, "roll": 0.2, "action": 0.4, "pool": 0.3, "morale": 0.6,
    "turn": 0.3, "heal": 3,
}  # fmt: skip
# These have tests of their own: they move in the history, read files or change nothing.
NOT_PLAYED = ("undo", "redo", "strike", "import", "forecast")


class Recipes:
    """Each method is a verb, and gives what follows it."""

    def __init__(self, rng, game):
        self.rng, self.game, self.n = rng, game, rng.randint

    def pick(self, words):
        return self.rng.choice(words.split("|") if "|" in words else words.split())

    def maybe(self, text, chance=0.25):
        return f" {text}" if self.rng.random() < chance else ""

    def who(self, creature_id=None):
        if creature_id in self.game.creatures:
            return in_quotes(self.game.creatures[creature_id].name)
        return in_quotes(self.rng.choice(self.game.lineup).name) if self.game.order else "nobody"

    def some(self):
        return self.rng.choice([self.who()] * 4 + [f"{self.who()},{self.who()}", "party", "gob*"])

    def waiting(self, *stages):
        everything = [*self.game.checks, *self.game.rolls]
        return self.rng.choice([each for each in everything if each.stage in stages] or [None])

    def side(self, waiting, creature_id):
        lane = f" lane {waiting.lane}" if hasattr(waiting, "lane") else ""
        return self.who(creature_id) + lane

    def saving_throw(self):
        traits = self.game.settings.traits
        dc = f" {self.n(8, 18)}" if traits.saves == "dc" else self.maybe("dc 12")
        return self.rng.choice(traits.save_kinds) + dc

    def terms(self):
        name = self.pick("prone cursed stunned paralyzed poisoned blinded exhaustion bless")
        end = self.pick(f"|1|2|1m|8h|1d4 rounds|save|until {self.pick('start end')} {self.who()}")
        parts = (
            f"save {self.saving_throw()}" if end != "save" else "",
            f"conc by {self.who()}",
            f"ongoing {self.pick('2|1d4 fire|3 acid end')}",
            self.pick("ac=+2 hit=1d4 saves=-2 resist=cold against=dis"),
            "secret",
        )
        return f"{name} {end}" + "".join(self.maybe(part, 0.2) for part in parts)

    def add(self):
        if self.rng.random() < 0.2:
            scores = f"wil={self.n(1, 18)} cha={self.n(3, 18)}"
            return f"Hero pc hp=9 ac=13 {scores} init={self.n(-2, 25)}"
        name = f"{self.pick('1 2 1d2')} {self.pick('Goblin Wolf')}"
        return f"{name} hp=2d6 ac=12 morale=7 {self.pick('mod=1 hidden init=0')}"

    def edit(self):
        if self.rng.random() < 0.2:
            return f"{self.who()} {self.pick('dead dead=no dead=no elite ally pc=no hp= ac=')}"
        field = self.pick("wil cha hp level resolve will dex legendary")
        return f"{self.who()} {field}={self.pick('|||+|-')}{self.n(1, 16)}"

    def learn(self):
        return f"{self.who()} {self.pick('ac=12 saves=+1 saves=13 thac0=18 attack=+2 damage=1d4')}"

    def start(self):
        return self.maybe(f"surprised {self.some()}")

    def next(self):
        return ""

    def init(self):
        return f"{self.some()} {self.rng.choice([self.n(-1, 20), self.n(1, 6), '+2', '9.5'])}"

    def move(self):
        return f"{self.who()} {self.pick('up down')}"

    def act(self):
        return self.who(next((each.id for each in self.game.lineup if each.delayed), None))

    def stabilise(self):
        return self.who(next((c.id for c in self.game.lineup if c.health == "dying"), None))

    def morale(self):
        return self.who(next((c.id for c in self.game.lineup if c.block.text("morale")), None))

    def attack(self):
        attacker = self.rng.choice([self.who(self.game.turn), self.some()])
        rest = self.pick(f"|||{self.n(5, 24)}|{self.n(9, 24)} 5|nat 20|special|legendary|vs wil")
        return f"{attacker} {self.some()} {rest}{self.maybe(self.pick('adv dis far mod=+2'))}"

    def save(self):
        damage = self.maybe(self.pick("7|2d6 fire"), 0.6)
        effect = self.maybe(f"or {self.terms()}", 0.4)
        return (
            f"{self.some()} {self.saving_throw()}{damage}{self.maybe(f'by {self.who()}')}{effect}"
        )

    def rolled(self):
        owed = self.waiting("owed")
        return f"{self.who(owed and owed.who)}{self.maybe(str(self.n(1, 20)), 0.8)}"

    def apply(self):
        return self.maybe(self.pick("4|1d6 fire"), 0.5)

    def amend(self):
        line = self.waiting("shown", "owed")
        return f"{self.who(line and line.victim)} {self.pick('half flip none')}"

    def action(self):
        return f"{self.who()} Jab {self.pick('none|attack +3 1d4 x2|attack +1 ranged 3 uses 1')}"

    def damage(self):
        return f"{self.some()} {self.pick('3|2d6|14|6 fire|4 acid')}{self.maybe('half')}"

    def heal(self):
        return f"{self.some()} {self.n(1, 12)}"

    def temp(self):
        return f"{self.who()} {self.n(0, 6)}"

    def effect(self):
        return f"{self.some()} {self.terms()}"

    def clear(self):
        return f"{self.who()} {self.pick('prone stunned paralyzed concentration')}"

    def spend(self):
        line = self.waiting("open")
        uses = [*USES, "smite", *[f"{self.pick('roll mental mutation grit')} {self.n(1, 3)}"] * 8]
        return f"{self.who(line and line.who)} {self.rng.choice(uses)}"

    def check(self):
        if self.rng.random() < 0.5:
            return f"{self.who()} {self.n(5, 25)} dc 15 vs {self.who()}"
        return f"{self.who()} d20+4{self.maybe(f'dc {self.n(8, 18)}', 0.5)}{self.maybe('under')}"

    def reveal(self):
        each = self.waiting("open")
        return self.side(each, each and each.who) + (" dc 12" if hasattr(each, "lane") else "")

    def extend(self):
        each = self.waiting("offer", "shown")
        return self.side(each, each and each.loser)

    def concede(self):
        each = self.waiting("offer")
        return self.side(each, each and each.loser)

    def retry(self):
        check = self.waiting("due")
        total = self.maybe("d20+5", 0.7)
        return f"{self.who(check and check.who)}{total}{f' lane {check.lane}' if check else ''}"

    def grant(self):
        return f"{self.who()} {self.pick('will resolve')} {self.n(1, 4)}"

    drain = grant

    def pool(self):
        return f"{self.who()} smite {self.n(0, 3)} {self.pick('week|long|turn|recharge 4')}"

    def rest(self):
        return self.pick("short long")

    def sleep(self):
        return self.pick("|2|poor 1")

    def wait(self):
        return self.pick("3|10 min|8h|2 days")

    def days(self):
        return self.n(1, 8)

    def set(self):
        setting = self.rng.choice(list(SETTINGS.values()))
        return f"{setting.name} {self.rng.choice(list(setting.values))}"

    def roll(self):
        return f"2d6{self.maybe('secret')}"

    def note(self):
        return "a trap"

    def define(self):
        return "Lich hp=99"

    def prepare(self):
        return "crypt 2 Lich"


def _weight(verb, game):
    stages = {each.stage for each in (*game.checks, *game.rolls)}
    answers = {
        "reveal": {"open"}, "extend": {"offer", "shown"}, "concede": {"offer"}, "retry": {"due"},
        "rolled": {"owed"}, "apply": {"shown"}, "amend": {"shown"},
    }  # fmt: skip
    if verb in answers:
        return (8 if verb == "rolled" else 4) if answers[verb] & stages else 0.05
    if verb in ("rest", "sleep", "days", "wait") and not game.fight:
        return 3
    return 8 if verb == "start" and not game.fight else WEIGHTS.get(verb, 1)


def _by_completions(rng, campaign, verb):
    line = f"{verb} "
    if completions := campaign.assist(line, Viewer.GM).completions:
        chosen = rng.choice(completions)
        line = line[: chosen.start] + chosen.text
    return line


def random_line(rng, campaign):
    game, verbs = campaign.game, [verb for verb in COMMANDS if verb not in NOT_PLAYED]
    (verb,) = rng.choices(verbs, [_weight(verb, game) for verb in verbs])
    if recipe := getattr(Recipes(rng, game), verb, None):
        return f"{verb} {recipe()}".strip()
    return _by_completions(rng, campaign, verb).strip()


def random_game(folder, seed, steps):
    """Yields the table and each line before it is run. The caller runs it.

    Seeds take the systems in turn.
    """
    rng, table = random.Random(seed), Table(folder, seed)
    table.do(*CAST, f"set system {list(SYSTEMS)[seed % len(SYSTEMS)]}")
    for _ in range(steps):
        line = random_line(rng, table.campaign)
        yield table, "next group" if line == "next" and rng.random() < 0.1 else line


def attempt(table, line):
    with suppress(Problem):
        return table.campaign.run(line, Viewer.GM)
