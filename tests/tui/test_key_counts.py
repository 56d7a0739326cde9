"""What the referee costs in keys: in table view, in a real pty, each sequence as one packet."""

import pytest

from tracker.audience.viewer import Viewer

PARTY = (
    "add Ysolde pc hp=400 ac=13 init=1",
    "add Raln pc hp=400 ac=15 init=20",
    "add Nokyal pc hp=400 ac=14 init=19 cha=14",
    "add Brakka pc hp=400 ac=18 init=18",
)


@pytest.fixture
def play(table, launch):
    """Rows: 1 Raln, 2 Nokyal, 3 Brakka, 4 Ogre, 5 to 10 goblins, 11 Ysolde."""
    table.do("set system 5e", "set rules willpower", *PARTY, "add 6 Goblin init=5 hp=99")
    table.do("add Ogre init=9", "start")
    terminal = launch()
    terminal.wait_until_live()

    def play(keys, most, until):
        assert len(keys) <= most
        terminal.send(keys)
        terminal.wait_until(until, repr(keys))
        return terminal

    return play


def rolls(table):
    return table.json(Viewer.TABLE)["rolls"]


def test_a_goblin_attacks_in_3_keys_and_six_in_4(table, play):
    table.do("turn Goblin1")
    terminal = play("", 0, lambda: True)
    terminal.wait_for("Goblin 1's turn")
    play("2A\r", 3, lambda: len(rolls(table)) == 1)
    play("2A*\r", 4, lambda: len(rolls(table)) == 6)
    assert {line["target"] for line in rolls(table)} == {"Nokyal"}


def test_a_pc_hits_in_7_keys_once_the_type_is_known(table, play):
    play("4A16\r7\rs\t\r", 11, lambda: table["Ogre"]["hp"] == 52)
    play("4A16\r7\r", 7, lambda: table["Ogre"]["hp"] == 45)
    assert table["Raln"]["attack-type"] == "slashing"


def test_a_fireball_on_six_in_11_keys_or_6_as_an_action(table, play):
    table.do("edit Raln save-type=fire", "action Raln Fireball save dex 15 8d6 fire")
    play("5*Sd 15 28\r", 11, lambda: len(rolls(table)) == 6)
    assert {line["damage"] for line in rolls(table)} <= {14, 28}
    play("5*Af\r", 6, lambda: [line["action"] for line in rolls(table)] == ["Fireball"] * 6)


def test_four_pcs_save_with_r_and_each_total(table, play):
    table.do("save party dex 15 20 fire")
    play("", 0, lambda: True).wait_for("Raln rolls and 3 more")
    play("r15\r14\r3\r19\r\r", 13, lambda: table["Ysolde"]["hp"] == 390)
    assert [table[name]["hp"] for name in ("Raln", "Nokyal", "Brakka")] == [390, 380, 380]


def test_bless_takes_21_keys_then_10_and_losing_it_only_the_roll(table, play):
    def blessed():
        return sum("bless" in table.effects(name) for name in table.names)

    play("1m2m3mfbless 1m conc\r", 21, lambda: blessed() == 3)
    play("d23\r", 4, lambda: table.json()["owed"])
    play("r10\rn", 5, lambda: blessed() == 0)
    play("1m2m3mfb\t\r", 10, lambda: blessed() == 3)
    (bless,) = table["Raln"]["effects"]
    assert (bless["conc"], bless["seconds"]) == ("Nokyal", 60)


def test_surprise_takes_7_keys(table, play):
    table.do("end", "add 6 Goblin")
    play("", 0, lambda: True).wait_for("ends after")
    play("bAfoes\r", 7, lambda: any("are surprised" in entry for entry in table.log()))


def test_sesduns_story_by_keys(table, play):
    table.do("remove foes", "add Acolyte will=1 init=30", "turn Acolyte")
    play("", 0, lambda: True).wait_for("Acolyte's turn")
    play("3Swis 16 or held\rr19\rw", 22, lambda: table.lanes and table.lane == ("locked", 13))
    play("nnnnn" + "r8\rw", 9, lambda: table.lane == ("locked", 21))
    assert table.effects("Nokyal") == []
    play("nnnnn" + "r20\rl", 10, lambda: table.effects("Nokyal") == ["held"])
    play("uu" + "r24\rl", 7, lambda: "wins against Acolyte" in table.log()[-1])
    assert table.effects("Nokyal") == []


def test_a_volley_survives_a_kill_while_it_waits(table, play):
    table.do("turn Goblin1")
    play("", 0, lambda: True).wait_for("Goblin 1's turn")
    terminal = play("2A*\r", 4, lambda: len(rolls(table)) == 6)
    dealt = sum(line["damage"] or 0 for line in rolls(table))
    terminal.process.kill()
    terminal.process.wait()
    assert table.cli("do", "apply").returncode == 0
    assert table["Nokyal"]["hp"] == 400 - dealt
