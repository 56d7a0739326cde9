"""Invented monsters, in the layouts that books and notes have."""

import textwrap

from tracker.language.writing import action_text

HEAD = """\
Mire Drake
Large dragon (swamp), neutral evil
Armor Class 16 (natural armor)
Hit Points 85 (10d10 + 30)
Speed 30 ft., swim 40 ft.
"""
IN_A_ROW = "STR DEX CON INT WIS CHA\n18 (+4) 12 (+1) 17 (+3) 6 (\u22122) 13 (+1) 9 (\u22121)\n"
DOWN_A_COLUMN = "STR\n18 (+4)\nDEX\n12 (+1)\nCON\n17 (+3)\nINT\n6 (-2)\nWIS\n13 (+1)\nCHA\n9 (-1)\n"
DETAILS = """\
Saving Throws Dex +4, Con +6
Damage Vulnerabilities cold
Damage Resistances fire; bludgeoning, piercing, and slashing from nonmagical attacks
Damage Immunities acid
Condition Immunities poisoned, prone
Senses darkvision 60 ft., passive Perception 11
Challenge 5 (1,800 XP)
"""
FEATURES = {
    "trait": {
        "Legendary Resistance (2/Day)": "It may turn a failure into a success.",
        "Magic Resistance": "Spells slide off its hide.",
        "Regeneration": "The drake regains 5 hit points at the start of its turn. If it takes cold"
        " damage, it does not on its next turn.",
        "Reed Stalker": "It is hard to see among reeds.",
    },
    "action": {
        "Multiattack": "The drake makes three attacks: one with its bite and two with its claws.",
        "Bite": "Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 13 (2d8 + 4)"
        " piercing damage plus 3 (1d6) acid damage.",
        "Claw": "Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) slashing"
        " damage. If the target is a creature, it must succeed on a DC 15 Strength saving throw or"
        " be knocked prone.",
        "Bile (Recharge 5\u20136)": "The drake retches. Each creature in a cone must make a DC 14"
        " Dexterity saving throw, taking 21 (6d6) acid damage on a failed save, or half as much"
        " damage on a successful one.",
    },
    "legendary": {"Snap (Costs 2 Actions)": "The drake makes one bite attack."},
}
LEGENDARY = "The drake can take 2 legendary actions."
FIELDS = {
    "ac": 16, "hp": 85, "mod": 1, "str": 18, "dex": 12, "con": 17, "int": 6, "wis": 13, "cha": 9,
    "saves": "dex+4,con+6", "weak": "cold", "resist": "nonmagical,fire",
    "immune": "acid,poisoned,prone", "cr": "5", "xp": 1800, "regen": "5/cold", "legendary": 2,
    "legendary-resistance": 2, "magic-resistance": True,
}  # fmt: skip
ACTIONS = {
    "Bite": "attack +7 reach 10 2d8+4 piercing plus 1d6 acid",
    "Claw": "attack +7 1d6+4 slashing then save str dc 15 or prone",
    "Bile": "save dex dc 14 6d6 acid recharge 5",
    "Snap": "attack +7 reach 10 2d8+4 piercing plus 1d6 acid legendary 2",
}


def _features(title="{}. {}", heading="{}"):
    def lines(section):
        return [title.format(*each) for each in FEATURES[section].items()]

    legendary = [heading.format("Legendary Actions"), LEGENDARY, *lines("legendary")]
    return [*lines("trait"), heading.format("Actions"), *lines("action"), *legendary]


def _labelled(lines, form):
    labels = ("Armor Class", "Hit Points", "Saving Throws", "Damage ", "Condition ")
    for line in lines:
        words = line.split(" ", 2 if line.startswith(labels) else 1)
        yield form.format(" ".join(words[:-1]), words[-1])


def from_a_pdf(width, scores=IN_A_ROW):
    lines = [*(HEAD + scores + DETAILS).splitlines(), *_features()]
    return "".join(f"{part}\n" for line in lines for part in textwrap.wrap(line, width))


def in_markdown(label="- **{}** {}", quote=""):
    name, kind, *figures = HEAD.splitlines()
    lines = [
        f"## {name}", f"*{kind}*", "___", *_labelled(figures, label), "___",
        "|STR|DEX|CON|INT|WIS|CHA|", "|:---:|:---:|:---:|:---:|:---:|:---:|",
        "|18 (+4)|12 (+1)|17 (+3)|6 (-2)|13 (+1)|9 (-1)|", "___",
        *_labelled(DETAILS.splitlines(), label), "___",
        *(part for line in _features("***{}.*** {}", "### {}") for part in (line, "")),
    ]  # fmt: skip
    return "".join(f"{quote}{line}\n" for line in lines)


def in_html():
    name, kind, *figures = HEAD.splitlines()
    labelled = "<p><strong>{}</strong>&nbsp;{}</p>"
    rows = (row.replace(" (", "&#32;(").split(" ") for row in IN_A_ROW.splitlines())
    table = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    return "".join([
        f"<h1>{name}</h1><p><em>{kind}</em></p>", *_labelled(figures, labelled),
        f"<table>{table}</table>", *_labelled(DETAILS.splitlines(), labelled),
        *_features("<p><em><strong>{}.</strong></em> {}</p>", "<h3>{}</h3>"),
    ])  # fmt: skip


OF_2024 = """\
Mire Drake
Large Dragon, Neutral Evil
AC 16 Initiative +4 (14)
HP 85 (10d10 + 30)
Speed 30 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
S tr 18 +4 +4 D ex 12 +1 +4 Con 17 +3 +6
Int 6 \u22122 \u22122 W is 13 +1 +1 Cha 9 \u22121 +2
Skills Stealth +4
Immunities Acid; Poisoned,
Prone
CR \u00bd (XP 100; PB +2)
Traits
Regeneration. The drake regains 5
Hit Points at the start of each of its turns.
Actions
Multiattack. The drake makes two attacks, using Rend or
Spit in any combination.
Rend. Melee Attack Roll: +7, reach 5 ft.
Hit: 7 (1d6 + 4) Slashing damage, and the target has the
Poisoned condition until the start of the drake\u2019s next turn.
Spit. Ranged Attack Roll: +4, range 30 ft. Hit: 4 (1d8)
Acid damage.
Bile (2/Day). Dexterity Saving Throw: DC 14, each creature
in a Cone. Failure: 21 (6d6) Acid damage.
Success: Half damage.
"""


def actions_of(template):
    return {action.name: action_text(action) for action in template.block.stats.actions}


def assert_is_the_drake(template):
    stats = template.block.stats
    assert (template.all_fields, actions_of(template)) == (FIELDS, ACTIONS)
    assert (stats.usual, stats.traits) == (("Bite", "Claw", "Claw"), ("Reed Stalker",))
    assert stats.type == "Large dragon"
