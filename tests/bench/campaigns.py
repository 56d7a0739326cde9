"""The campaigns and files that the benchmark plays."""

import json
import random
from unittest.mock import patch

from support.table import Table


def skirmish(home, goblins):
    """5e, on the first goblin's turn. The rows are four PCs, a dragon, and then the goblins."""
    table = Table(home / "saves" / "Campaign")
    table.do("set system 5e", "set rules willpower")
    for hero in ("Raln", "Nokyal", "Brakka", "Ysolde"):
        scores = "hp=99999 ac=15 cha=18 con=14 init=20 attack-type=slashing save-type=fire"
        table.do(f"add {hero} pc level=8 {scores}")
    table.do("add Adult Red Dragon hp=99999 init=15 morale=11")
    table.do(f"add {goblins} Goblin hp=99999 init=10 morale=8", "start", *["next"] * 5)
    return home


def fight(home, creatures=12, struggles=2, table=None):
    """A third of them are PCs with every meter, and the struggles are due."""
    table = table or Table(home / "saves" / "Campaign")
    heroes = [f"Hero{letter}{digit}" for digit in range(40) for letter in "ABCDEFGHIJ"]
    heroes = heroes[: creatures // 3]
    for count, hero in enumerate(heroes):
        table.do(f"add {hero} pc level=8 hp=9999 ac=15 wil=16 cha=18 init={20 - count % 20}")
    table.do(f"add {creatures - len(heroes)} Goblin hp=9999 init=10", "pool HeroA0 slots 4 long")
    table.do("start", "effect HeroB0 blessed 999", "effect gob2 prone")
    for hero in heroes[:struggles]:
        table.do(f"check {hero} 12 dc 15 bonus 5 for the ledge", f"reveal {hero}", f"extend {hero}")
    table.do(*["next"] * creatures)
    return home


def monster_file(home, count):
    """With as much other text as a real stat block has."""
    rng = random.Random(count)
    blocks = [
        {
            "name": "".join(rng.choices("aeioubdgklmnrstvz", k=rng.randint(5, 14))).title()
            + f" {n}x",
            "armor_class": [{"type": "natural", "value": rng.randint(8, 22)}],
            "hit_points": rng.randint(1, 400),
            **{score: rng.randint(3, 24) for score in ("dexterity", "wisdom", "charisma")},
            "actions": [{"name": "Bite", "desc": "It bites, and it’s sore. " * 8}] * 4,  # noqa: RUF001
        }
        for n in range(count)
    ]
    path = home / f"monsters-{count}.json"
    path.write_text(json.dumps(blocks, ensure_ascii=False), "utf-8")
    return path


def veteran(home, entries, monsters):
    table = Table(home / "saves" / "Campaign")
    with patch("os.fsync"):
        table.do(f"import {monster_file(home, monsters)}", "add Old pc hp=99999", "add 3 Rat")
        table.do(*["damage Old 1d4", "next", "heal Old 3", "effect rat2 prone 1"] * (entries // 4))
        table.do("remove all")
    return fight(home, table=table)
