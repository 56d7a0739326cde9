"""Where a source is wrong, and what the importer is given in its place."""

# By edition and monster: the cells that replace the source's.
CELLS = {
    "5.1": {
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

# The book's own sentence depends on the state of the fight. This is how it starts one.
MULTIATTACKS = {"Hydra": "It makes five Bite attacks."}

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
