from tracker.audience.viewer import Viewer
from tracker.view.reports.recap import outline, recap_of


def story(table, viewer=Viewer.PLAYERS):
    entries = list(table.campaign.log(viewer))[::-1]
    return outline(recap_of(entries, table.campaign.board(viewer)))


def test_the_evening_is_told_in_order_and_the_sums_come_last(table):
    table.do("add Raln pc hp=20 cha=14 init=9", "check Raln 16 dc 18 for the pit", "extend Raln")
    table.do("next", "retry Raln 22", "add 3 Goblin hp=7 init=5", "add Ogre hp=59 init=1", "start")
    table.do("damage gob* 8", "damage Raln 21", "heal Raln 9", "next", "next", "damage Ogre 12")
    table.do("check Raln 9 dc 12 vs Ogre", "extend Raln for he digs in", "edit Ogre dead", "end")
    assert story(table) == [
        ("Day 1", [
            ("Raln struggled: the pit",
             ["16 fell short of 18, and Raln held on.", "22 beat 20.", "Raln succeeded."]),
        ]),
        ("Day 1: the fight with Goblin x3 and Ogre", [
            ("Raln fought for 2 rounds.", []),
            ("In round 1, Goblin x3 and Raln fell, then Raln got back up.", []),
            ("Raln struggled against Ogre.",
             ["Round 2: 9 fell short of 12, and Raln held on: he digs in",
              "It ended as Ogre left play."]),
            ("In round 2, Ogre died.", []),
            ("The hardest blow came in round 1: Raln took 21.", []),
        ]),
        ("Spent", [("Raln: 2 Will (holding on x2)", [])]),
    ]  # fmt: skip


def test_two_fights_alike_are_two_chapters_and_a_creature_can_fall_in_each(table):
    table.do("add Raln pc hp=9", *["add Orc", "start", "damage Raln 9", "end", "heal Raln 9"] * 2)
    first, second = story(table)
    assert first == second and ("In round 1, Raln fell.", []) in second[1]


def test_a_hidden_foe_is_only_in_the_gms_story(table):
    table.do("add Raln pc", "add Spy hidden hp=5", "start", "damage Spy 30")
    assert "Spy" not in str(story(table))
    assert "Spy took 30" in str(story(table, Viewer.GM))


def test_the_story_says_who_struck(table):
    table.do("set system 5e", "add Raln pc hp=9 ac=10 init=1", "add Brute hp=9 init=9", "start")
    table.do("action Brute Axe attack +5 12 slashing", "attack Brute Raln nat 15", "next")
    table.do("rolled Raln 1", "next", "next", "rolled Raln 3", "apply")
    assert [point for point, _ in story(table)[0][1][1:]] == [
        "In round 1, Brute felled Raln.",
        "In round 2, Raln died.",
        "The hardest blow came in round 1: Raln took 12 from Brute.",
    ]


def test_a_creature_dies_once_and_one_that_regenerates_gets_back_up(table):
    table.do("set system 5e", "add Raln pc hp=5 init=1", "add Ana pc init=9")
    table.do("add Troll hp=9 regen=5/fire init=5", "start", "damage Raln 20", "damage Raln 3")
    table.do("damage Troll 9", "next", "damage Troll 5")
    twists = "In round 1, Raln died, then Troll fell, then Troll got back up, then Troll fell."
    assert story(table)[0][1][1] == (twists, [])


def hold_a_save(table, total, payer):
    table.do("set system 5e", "set rules willpower", "add Raln pc cha=14", "add Mage will=1")
    table.do("save Raln wis 15 by Mage or held conc by Mage", f"rolled Raln {total}")
    table.do(f"extend {payer}")


def test_a_struggle_that_loses_its_stakes_is_not_told_as_someone_leaving(table):
    hold_a_save(table, 12, "Raln")
    table.do("clear Mage concentration")
    assert story(table)[0][1][0][1][-1] == "It ended with nothing left at stake."


def test_a_struggle_over_a_line_names_its_roller_first_though_never_rolled_again(table):
    hold_a_save(table, 17, "Mage")
    table.do("concede Raln")
    assert story(table)[0][1] == [("Raln struggled against Mage.", ["Mage held on.", "Mage won."])]


def test_a_name_in_a_markdown_heading_stays_text(table):
    table.do("add Raln pc", 'add "*Imp* <b>"', "start")
    printed = table.cli("log", "--recap", "--format", "markdown").stdout
    assert "## Day 1: the fight with \\*Imp\\* \\<b\\>\n" in printed


def test_a_blow_belongs_to_the_round_in_which_it_was_struck(table):
    table.do("add Orc hp=5 ac=1 init=9", "add Raln pc init=1", "start", "next")
    table.do("attack Raln Orc 15 9", "next", "end")
    assert "In round 1, Raln felled Orc" in table.cli("log", "--recap").stdout
