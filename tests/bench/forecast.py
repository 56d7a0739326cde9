"""The forecast, beside matteoferla/DnD-battler if TRACKER_BATTLER names a checkout of it."""

import logging
import os
import sys
import time
from collections import defaultdict

from bench.probes import FLOOR, launch, median, p99, press, process, started
from support.boards import Board
from support.table import Table
from support.terminal import PROGRAM

BATTLER = os.environ.get("TRACKER_BATTLER")
RUNS, PEERS_FIGHTS = 9, 500
# Name, HP, AC, attack bonus, the dice of its damage and what is added, and attacks a turn.
PARTY = [
    ("Raln", 44, 18, 7, [8], 4, 2),
    ("Nokyal", 33, 15, 7, [6, 6, 6, 6], 4, 1),
    ("Ysolde", 27, 12, 7, [10, 10], 0, 1),
    ("Brannoch", 55, 15, 7, [12], 6, 2),
]
FOES = [("Raider", 27, 16, 4, [8, 8], 2, 1)] * 6


def commands(pcs_fields=""):
    yield "set system 5e"
    for row in PARTY + FOES:
        name, hp, ac, bonus, dice, added, times = row
        yield (
            f"add {name} hp={hp} ac={ac} attack=+{bonus} damage={len(dice)}d{dice[0]}+{added}"
            f" attacks={times} {f'pc level=5 {pcs_fields}' if row in PARTY else 'cr=1'}"
        )


def peers_fight():
    sys.path.insert(0, BATTLER)
    from DnD_battler import Creature, Encounter, log

    log.setLevel(logging.ERROR)  # It is faster so.
    creatures = []
    for row in PARTY + FOES:
        name, hp, ac, bonus, dice, added, times = row
        creature = Creature(name=name, alignment="party" if row in PARTY else "foes", ac=ac)
        creature.hp = creature.starting_hp = hp
        swing = [name, bonus - creature.proficiency.bonus, added, *dice]
        creature.actions = [creature.parse_attacks([swing]) for _ in range(times)]
        creature.alt_attack = {"name": ""}  # It stops with an error for want of one.
        creatures.append(creature)
    return Encounter(*creatures)


def fights_a_second():
    """By CPU time, in turn. Ours includes working out the odds."""
    board, peer, rates = Board(*commands()), BATTLER and peers_fight(), defaultdict(list)
    for seed in range(RUNS):
        began = time.process_time()
        found = board.forecast(seed=seed)
        rates["ours"].append(2 * found.fights / (time.process_time() - began))  # With no pools.
        if peer:
            began = time.process_time()
            for _ in range(PEERS_FIGHTS):
                peer.battle()
            rates["peer"].append(PEERS_FIGHTS / (time.process_time() - began))
    ours, rounds = median(rates["ours"]), sum(each.rounds for each in found.outcomes) / 4
    ratio = f"{ours / median(rates['peer']):.1f} x peer" if peer else ""
    yield "Forecast: fights a second", f"{ours:,.0f}, of {rounds:.1f} rounds", ratio
    if peer:
        rounds = peer.tally["rounds"] / peer.tally["battles"]
        yield "Peer: fights a second", f"{median(rates['peer']):,.0f}, of {rounds:.1f} rounds", ""


def campaign(home, *lines):
    Table(home / "saves" / "Campaign").do(*lines)
    return home


def forecast(scratch):
    yield from fights_a_second()
    home, floor, ours = campaign(scratch("forecast"), *commands("wil=12 cha=14")), [], []
    for _ in range(RUNS):
        floor += launch(FLOOR, home, b"ready")
        ours.append(process(home, "forecast", "--gm"))
    ratio = f"{median(ours) / median(floor):.2f} x floor"
    yield "`tracker forecast`: four PCs, six foes", f"{median(ours):.0f} ms", ratio

    both = "ac=14 attack=+5 damage=1d8+3"
    hosts = (f"add 500 Pike pc wil=12 hp=30 {both}", f"add 500 Raider hp=30 {both}")
    crowd = campaign(scratch("forecast-crowd"), *hosts)
    endless = campaign(scratch("forecast-endless"), *commands("wil=12"), "edit all hp=99999")
    for name, where in (("1,000 creatures", crowd), ("a fight that cannot end", endless)):
        yield f"`tracker forecast`: {name}", f"{process(where, 'forecast', '--gm'):,.0f} ms", ""

    with started([PROGRAM, "--gm"], crowd) as terminal:
        times = []
        for _ in range(30):
            press(terminal, "bF")
            time.sleep(0.2)
            times.append(press(terminal, "\x1b")[0])
    took = f"{median(times):.1f} ms, p99 {p99(times):.1f}"
    yield "1,000 creatures: esc, during a forecast", took, ""
