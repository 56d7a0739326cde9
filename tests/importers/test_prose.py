"""5e stat blocks as text."""

import re

import pytest

from support import stat_blocks as drake
from support.stat_blocks import actions_of, assert_is_the_drake

PLAIN = drake.from_a_pdf(1_000)
LAYOUTS = {
    "plain": PLAIN,
    **{f"wrapped at {width}": drake.from_a_pdf(width) for width in range(48, 72, 3)},
    "scores down a column": drake.from_a_pdf(60, drake.DOWN_A_COLUMN),
    "a gap after each line": PLAIN.replace("\n", "\n\n"),
    "windows lines": PLAIN.replace("\n", "\r\n"),
    "british, with colons": PLAIN.replace("Armor Class", "Armour Class:"),
    "capitals": PLAIN.replace("\nActions", "\nACTIONS"),
    "no heading over the actions": PLAIN.replace("\nActions", ""),
    "markdown": drake.in_markdown(),
    "in a quote": drake.in_markdown(quote="> "),
    "labels with colons": drake.in_markdown("**{}:** {}  "),
    "homebrewery": "{{monster,frame\n" + drake.in_markdown("**{}** :: {}") + "}}\n",
    "a table of labels": drake.in_markdown("| **{}** | {} |"),
    "under a heading of its own": drake.in_markdown().replace(
        "## Mire Drake", "# Mire Drake\n## Lore\nIt is old.\n## Stat Block"
    ),
    "a heading for each feature": re.sub(r"\*{3}(.*?)\*{3} ", r"### \1\n", drake.in_markdown()),
    "a heading for each label": drake.in_markdown("#### **{}** {}"),
    "with asides": drake.in_markdown().replace(
        "### Actions", "## Tactics\n**Opening.** It lies still in the reeds.\n### Actions"
    ),
    "links": drake.in_markdown().replace("prone\n", "[prone](rules/conditions.md#Prone)\n"),
    "a titled callout": PLAIN.replace("Mire Drake", "```ad-statblock\ntitle: Mire Drake"),
    "html": drake.in_html(),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_block(monsters, layout):
    (found,) = monsters(LAYOUTS[layout]).values()
    assert found.name == "Mire Drake"
    assert_is_the_drake(found)


def test_the_2024_layout(monsters):
    found = monsters(drake.OF_2024)["Mire Drake"]
    wanted = {"mod": 4, "int": 6, "saves": "dex+4,con+6,cha+2", "cr": "1/2", "regen": "5"}
    assert found.all_fields.items() >= (wanted | {"immune": "acid,poisoned,prone"}).items()
    assert actions_of(found) == {
        "Rend": "attack +7 1d6+4 slashing and poisoned until start self",
        "Spit": "attack +4 ranged 1d8 acid",
        "Bile": "save dex dc 14 6d6 acid uses 2",
    }
    assert (found.block.usual, found.block.stats.usual_ranged) == (("Rend",) * 2, ("Spit",) * 2)


def test_many_amid_other_text(monsters):
    between = "\n\nThe gate (AC 15; hp 30) is shut. The rope has AC 11, HP 5.\n\n## Room 2\n\n"
    second = drake.in_markdown().replace("Mire Drake", "Fen Drake")
    found = monsters(f"# The Fen\n\nIt is wet.\n\n{PLAIN}{between}{second}\nDrakes are shy.\n")
    assert list(found) == ["Mire Drake", "Fen Drake"]
    for each in found.values():
        assert_is_the_drake(each)


def test_a_note_with_no_name_in_it_has_its_files(monsters):
    assert list(monsters(PLAIN.partition("\n")[2], name="Old Silt.md")) == ["Old Silt"]


def test_a_characters_note_with_its_scores_first(monsters):
    scores = "|Strength|6|-2|-2|\n|Dexterity|15|+2|+5 (Prof)|\n"
    note = f"# Gub\n## Notes\n### Ability Scores\n{scores}### Stats\n**Quick Stats:** AC 15, HP 52"
    wanted = {"ac": 15, "hp": 52, "str": 6, "dex": 15, "mod": 2, "saves": "dex+5"}
    assert monsters(note)["Gub"].all_fields == wanted


@pytest.mark.parametrize(
    "figures",
    [
        "| Stat | Value |\n|--|--|\n| AC | 16 |\n| HP | 64 |",
        "| **Level** | 7 | **HP** | 64 |\n| **AC** | 16 | | |",
        "| Strength | 18 | + 4 |\n| Charisma | 24 | + 7 |\n\n"
        "**Hit Points:** 64\n**Armor Class:** 16",
        "| Name | Vimak |\n| Race | Goliath |\n| AC | 16 |\n| HP | 64 |",
        "AC 16, HP 64, 40 ft.",
    ],
)
def test_a_row_of_figures_is_no_name(monsters, figures):
    found = monsters(figures, name="Vimak.md")
    assert found["Vimak"].fields.items() >= {"ac": 16, "hp": 64}.items()


HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage"
SAVE = "must succeed on a DC 12 Wisdom saving throw or"
AGAIN = "It can repeat the saving throw at the end of each of its turns"
WORDINGS = {
    f"{HIT}, or 6 (1d8 + 2) piercing damage if used with two hands, plus 2 (1d4) fire damage.":
        "attack +4 1d6+2 piercing plus 1d4 fire partial",
    f"{HIT}, plus 2 (1d4) fire damage if it is night.": "attack +4 1d6+2 piercing partial",
    f"{HIT}, and the target is grappled (escape DC 12).": "attack +4 1d6+2 piercing and grappled",
    f"{HIT}. If it ran first, the target is knocked prone.": "attack +4 1d6+2 piercing partial",
    f"{HIT}, and the target {SAVE} take 7 (2d6) psychic damage.":
        "attack +4 1d6+2 piercing then save wis dc 12 2d6 psychic negates",
    f"One creature {SAVE} be frightened for 1 minute. {AGAIN}.":
        "save wis dc 12 or frightened 1 minute save wis dc 12",
    f"One creature {SAVE} be stunned until the end of its next turn.":
        "save wis dc 12 or stunned until end target",
    f"One creature {SAVE} forget its own name.": "save wis dc 12 partial",
    "Melee or Ranged Weapon Attack: -1 to hit, reach 5 ft. or range 20/60 ft. Hit: 1 cold damage.":
        "attack -1 thrown 1 cold",
    "+5 to hit, 1d8+3 slashing": "attack +5 1d8+3 slashing",
    "Melee Attack: +5 to hit, reach 10 ft., 7 (1d8 + 3) slashing damage.":
        "attack +5 reach 10 1d8+3 slashing",
    f"If it is hurt, the imp {SAVE} flee.": None,
    "+5 to hit, 10ft reach, (1d8 + 3) cold damage": "attack +5 reach 10 1d8+3 cold",
    "Cone, DC 19 CON save, 12d8 cold damage, half on save.": "save con dc 19 12d8 cold",
    "DC 12 Str save or fall prone": "save str dc 12 or prone",
    "It hums.": None,
}  # fmt: skip


@pytest.mark.parametrize("wording", WORDINGS)
def test_an_action_is_run_as_far_as_it_is_sure(monsters, wording):
    imp = monsters(f"Imp\nAC 12\nHP 5\nActions\nTrick. {wording}\n")["Imp"]
    assert actions_of(imp).get("Trick") == WORDINGS[wording]
    assert ("Trick" in imp.block.stats.traits) == (WORDINGS[wording] is None)


@pytest.mark.parametrize(
    ("sentence", "usual", "at_range"),
    [
        ("makes two tusk attacks", "TT", ""),
        ("makes two melee attacks or three ranged attacks", "TT", "DDD"),
        ("makes one Tusk attack and two Hoof attacks", "THH", ""),
        ("makes two attacks: one with its hoof and one with its tusks or two with its darts",
         "HT", "DD"),
        ("makes two attacks, only one of which can be a tusk", "HH", "DD"),
        ("attacks three times with its hoof, or twice with its darts", "HHH", "DD"),
        ("makes four attacks: one with its tusk and two with its hoof", "", ""),
        ("makes 1d4 hoof attacks", "", ""),
    ],
)  # fmt: skip
def test_a_multiattack_is_counted_and_never_guessed(monsters, sentence, usual, at_range):
    dart = HIT.replace("Melee", "Ranged").replace("reach 5", "range 30")
    actions = f"Multiattack. The sow {sentence}.\nTusk. {HIT}.\nHoof. {HIT}.\nDart. {dart}."
    stats = monsters(f"Sow\nAC 12\nHP 5\nActions\n{actions}")["Sow"].block.stats
    initials = ["".join(name[0] for name in names) for names in (stats.usual, stats.usual_ranged)]
    assert initials == [usual, at_range]
    assert ("Multiattack" in stats.traits) == (not usual)


def test_choices_share_their_recharge(monsters):
    actions = (
        "Songs (Recharge 6). It sings one of the following.\n"
        f"Dirge. Each creature {SAVE} take 7 (2d6) psychic damage.\n"
        f"Jig. Each creature {SAVE} be charmed for 1 hour."
    )
    assert actions_of(monsters(f"Imp\nAC 12\nHP 5\nActions\n{actions}")["Imp"]) == {
        "Dirge": "save wis dc 12 2d6 psychic negates recharge 6 uses Songs",
        "Jig": "save wis dc 12 recharge 6 uses Songs or charmed 1 hour",
    }


def test_a_resistance_that_holds_only_sometimes_is_a_trait(monsters):
    lists = (
        "Damage Resistances bludgeoning, piercing, and slashing from nonmagical attacks that aren't"
        " silvered\nDamage Vulnerabilities fire while it is dry"
    )
    imp = monsters(f"Imp\nAC 12\nHP 5\n{lists}")["Imp"]
    assert imp.block.stats.fields == {"resist": "nonmagical"}
    assert imp.block.stats.traits == ("Hurt by silver", "Weak to fire (sometimes)")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Imp\nArmor Class 12\nSpeed 30 ft.\n", "has no hit points or hit dice"),
        ("Imp\nHit Points 12\n", "has no armour class"),
        ("# Notes\n\nName\n\nWe met an imp.\n", "looks like plain text"),
        ("so AC 1 HP 1.\n" * 10_002, "no name over 10,000 times"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_says_what_is_missing(bring, text, cause):
    assert cause in bring(text, refused=True)
