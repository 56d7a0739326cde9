"""A whole evening by keys at 80x24, with no paper."""

from support.table import ESC


def test_an_evening(table):
    keys = table.keys
    for pc in (
        "Raln pc level=7 hp=31 ac=16 wil=14 cha=14",
        "Nokyal pc level=7 hp=28 ac=14 wil=10 cha=16",
        "Brakka pc level=7 hp=40 ac=18 wil=9 cha=10",
        "Ysolde pc level=7 hp=26 ac=15 wil=17 cha=14",
    ):
        keys(f"a{pc}\r")
    keys("4eoslots 3 long\r")
    for foes in ("6 Goblin hp=7 ac=15", "Ogre hp=59 ac=11", "Hexer hidden hp=20 will=2"):
        keys(f"bpcave {foes}\r")
    assert len(table.names) == 4

    keys("gi21\r17\r9\r6\r" + "bDcave\r")
    table.faces = [12, 15, 3]
    assert "Hexer" not in keys("bs")
    assert table.names[:4] == ["Raln", "Nokyal", "Ogre", "Goblin 1"]

    # Round 1: two struggles, an off-turn spend, a PC goes down, and a fireball.
    keys("c16 dc 18 for the ledge\rw" + "n" + "c12 dc 15 vs Ogre for a hold\rw" + "n")
    keys("10d44\r" + "1sm\r" + "n" * 7)
    assert (table.turn, table["Brakka"]["health"]) == ((1, "Brakka"), "dying")
    keys("ss" + "n" + "s4" + "3M4m5m6m7m")
    table.faces = [3] * 6
    keys("d6d6\r")
    assert [table[name]["hp"] for name in ("Ogre", "Goblin 4", "Goblin 5")] == [50, -11, 7]
    assert "The GM acts" in keys("n")

    # Round 2: both come due, one waits while its roller delays, and a hit goes to the wrong row.
    assert "ROLL NOW" in keys("n")
    keys("r122\r\r" + "n" + "bd" + "11d5\r" + "n" + "ba" + "r19\r\rl")
    assert (table.turn, table.lanes) == ((2, "Nokyal"), [])
    keys("nn")

    # The GM leaves in mid-fight, comes back, and strikes the hit from three turns back.
    before = table.json()
    table.restart()
    assert (table.json(), table["Ysolde"]["hp"]) == (before, 21)
    keys(f"L/ysolde takes\rx{ESC}")
    assert (table["Ysolde"]["hp"], table.turn) == (26, (2, "Goblin 6"))

    while table.turn[0] < 4:
        keys("n")
    keys("/brak\rh10\r" + "be")
    assert (table.names, table["Brakka"]["hp"]) == (["Raln", "Nokyal", "Brakka", "Ysolde"], 6)

    # A lock, two short rests with nothing between them, and a poor night.
    keys("2c11 dc 15 for the lock\rw" + "n" + "r17\rw" + "n" + "r22\r\r")
    assert (table.lanes, table.points("Nokyal", "will")) == ([], 1)
    keys("tsts")
    assert table.points("Nokyal", "will") == 2
    keys("tp1\r")
    assert (table.json()["day"], table.points("Nokyal", "will")) == (2, 3)

    # A week on the road, and a level.
    keys("tt3\r" + "1s2\r" + "tt4\r")
    assert "Raln 5/7  back: 2 on day 12" in keys("t")
    keys(ESC + "1m2m3m4mel8\r")
    assert "+1 x best of 2d6" in keys("1s")
    assert [creature["level"] for creature in table.json()["creatures"]] == [8] * 4
