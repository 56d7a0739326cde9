"""Fights to draw."""


def small(table):
    """Five creatures and one struggle, which is due."""
    table.do(
        "add Nokyal pc level=7 hp=31 ac=15 wil=12 cha=16 init=17",
        "add Raln pc level=8 hp=44 ac=17 wil=14 cha=14 init=12",
        "add Ysolde pc level=7 hp=26 ac=12 wil=16 cha=12 init=8",
        "add Acolyte hp=22 ac=12 will=2 init=19",
        'add "Temple Guard" hp=30 ac=16 init=10',
        *(f"pool Ysolde slots{level} {size} long" for level, size in ((1, 4), (2, 3), (3, 2))),
        "start",
        "next",
        "check Nokyal 19 dc 16 bonus 5 vs Acolyte for Hold Person",
        "reveal Nokyal",
        "extend Acolyte",
        "next",
        "damage Temple 16",
        "spend Raln attack",
        "next",
        "damage Raln 9",
        *["next"] * 3,
        "retry Nokyal 8",
        "reveal Nokyal",
        "extend Nokyal for he bites his tongue to stay awake",
        *["next"] * 5,
    )
    return table


def full(table):
    """Twelve creatures and two struggles."""
    small(table).do(
        "add Brannoch pc level=7 hp=58 ac=18 wil=10 cha=10 init=5",
        "add 6 Goblin hp=7 ac=15 init=14",
        "damage gob2 4",
        "damage gob5 2",
        "damage Brannoch 33",
        "effect gob3 prone",
        "effect Raln poisoned 3",
        "effect Raln frightened save",
        "effect Raln blessed 10",
        "check Raln 16 dc 18 for the pit",
        "reveal Raln",
        "extend Raln",
    )
    return table


def refereed(table):
    """Those, and a volley, an owed roll and a dying PC, under 5e."""
    full(table).do(
        "set! system 5e",
        "action Goblin* Scimitar attack +4 1d6+2 slashing",
        "effect Brannoch,Nokyal bless 1m conc by Ysolde",
        "damage Brannoch 30",
        "damage Brannoch 1",
        "damage Ysolde 6",
    )
    table.faces = [18, 4, 3, 20, 5, 2, 9, 4, 6]
    table.do("attack Goblin* Raln,Ysolde")
    return table
