"""Where a source is wrong, and what the importer is given in its place.

Each is either plain from the source itself, or is what two other transcriptions agree on:
foundryvtt/dnd5e and OldManUmby/DND.SRD.Wiki.
"""

# By edition and monster: the cells that replace the source's.
CELLS = {
    "5.1": {
        "Basilisk": {"ac": "15"},
        "Cult Fanatic": {"hp": "33"},
        "Ice Devil": {"immune": "cold, fire, poison"},
        # The XP disagrees with the CR, which is right. Left empty, it follows the CR.
        "Brass Dragon Wyrmling": {"xp": ""},
        "Deep Gnome (Svirfneblin)": {"xp": ""},
        "Dretch": {"xp": ""},
        "Riding Horse": {"xp": ""},
    },
    "5.2.1": {
        "Archmage": {"cr": "12"},  # Without its XP, which disagrees.
        "Will-o'-Wisp": {"str": "1"},  # Only its modifier is there.
    },
}

_DEAF = (
    "Black Pudding", "Flying Sword", "Ochre Jelly", "Rug of Smothering", "Shambling Mound",
    "Shrieker", "Violet Fungus",
)  # fmt: skip
_HYDRA = ("(?i)as many (bite attacks) as it has heads", r"five \1")  # As it starts a fight.

# A pattern, and what replaces it in the names and prose of its actions and in its immunities.
WORDS = {
    "5.1": {
        **dict.fromkeys(_DEAF, ("Blinded", "Blinded; Deafened")),
        "Adult Silver Dragon": ("DC 22", "DC 21"),
        "Black Bear": ("3 to hit", "4 to hit"),
        "Brown Bear": ("5 to hit", "6 to hit"),
        "Gynosphinx": ("9 to hit", "8 to hit"),
        "Hydra": _HYDRA,
        "Ice Devil": ("^Wall of Ice$", "Wall of Ice (Recharge 6)"),
        "Iron Golem": ("Recharge 5", "Recharge 6"),
        "Kraken": ("7 to hit", "17 to hit"),
        "Purple Worm": ("9 to hit", "14 to hit"),
    },
    "5.2.1": {"Hydra": _HYDRA},
}

# What a GM would type, for the entries whose names have more to them.
OTHER_NAMES = {
    "5.1": {
        "Vampire": "Vampire, Vampire Form",
        "Deep Gnome": "Deep Gnome (Svirfneblin)",
        "Svirfneblin": "Deep Gnome (Svirfneblin)",
        "Succubus": "Succubus/Incubus",
        "Incubus": "Succubus/Incubus",
        **{
            f"Were{beast}": f"Were{beast}, Hybrid Form"
            for beast in ("bear", "boar", "rat", "tiger", "wolf")
        },
    },
    "5.2.1": {},
}
