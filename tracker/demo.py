"""A fight already under way, built by running commands in a folder that is thrown away."""

from pathlib import Path

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign

NAME = "Demo (not kept)"

SCRIPT = """
add Marrow pc level=8 hp=44 ac=17 mod=1 wil=14 cha=14 init=18
add Tamsin pc level=7 hp=31 ac=15 mod=3 wil=12 cha=16 init=15
add Okoro pc level=7 hp=26 ac=12 mod=2 wil=16 cha=12 init=8
pool Marrow smite 3 long
pool Okoro slots 4 long
spend Tamsin boost
days 3
add "Bell Warden" hp=52 ac=16 cha=17 will=auto init=20
add 3 Drowned hp=11 ac=11 init=11
add Lurker hidden hp=18 ac=14 init=4
start
check Tamsin 12 dc 15 vs Bell nat 7 for the toll
reveal Tamsin
extend Tamsin for she hums her own tune over it
next
damage Bell 14
spend Marrow attack
damage Bell 13
next
next
damage Okoro 9
next
next
next
spend Okoro slots
damage Drowned* 12 half Drowned2,Drowned3
effect Drowned2 slowed 2
next
next
damage Marrow 16
next
next
"""


def build_demo(scratch: Path) -> Campaign:
    campaign = Campaign(scratch / NAME)
    for line in SCRIPT.strip().splitlines():
        campaign.run(line, Viewer.GM)
    return campaign
