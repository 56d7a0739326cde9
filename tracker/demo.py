"""A fight already under way, built by running commands in a folder that is thrown away."""

from pathlib import Path

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign

NAME = "Demo (not kept)"

SCRIPT = """
set system 5e
set rules both
add Marrow pc level=8 hp=44 ac=17 mod=1 wil=14 cha=14 init=18 attack=+7 damage=1d8+4/slashing
add Tamsin pc level=7 hp=31 ac=15 mod=3 wil=12 cha=16 init=15
add Okoro pc level=7 hp=26 ac=12 mod=2 wil=16 cha=12 init=8 con=14
action Tamsin Rapier attack +5 1d8+3 piercing
action Okoro Thunderwave save con 15 2d8 thunder uses slots
pool Marrow smite 3 long
pool Okoro slots 4 long
spend Tamsin boost
days 3
add "Bell Warden" hp=52 ac=15 cha=17 will=auto init=20 saves=+3 cr=4
action Bell Clapper attack +6 2d6+3 bludgeoning x2
action Bell Toll save wis 14 3d6 thunder recharge 5 or frightened 1m save wis 14
add 3 Drowned hp=11 ac=11 init=11 saves=+0 attack=+3 damage=1d6+1/cold cr=1/4
add Lurker hidden hp=18 ac=14 init=4 saves=+2 attack=+5 damage=2d6/piercing
start
next
attack Marrow Bell 19 14
spend Marrow attack
attack Marrow Bell 17 13
next
attack Tamsin Bell 12 nat 7
reveal Tamsin
extend Tamsin for her blade grinds along the bell
next
attack Drowned1 Okoro 15 9
next group
spend Okoro slots
damage Drowned* 12 thunder half Drowned2,Drowned3
effect Drowned2 slowed 2
next
next
damage Marrow 16 thunder
next
next
"""


def build_demo(scratch: Path) -> Campaign:
    campaign = Campaign(scratch / NAME)
    for line in SCRIPT.strip().splitlines():
        campaign.run(line, Viewer.GM)
    return campaign
