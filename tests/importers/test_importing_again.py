"""A file that has changed, over what an earlier import or the GM has made."""

from tracker.audience.viewer import Viewer
from tracker.importers.tables.export import party_csv
from tracker.language.writing import action_text

SHEET = """Name,HP,Attack,Damage,Action 1,Action 2,Usual attacks,Trait names
Imp,9,+3,1d6,Bow: attack +5 ranged 1d8,,,Sly
"""


def actions(block):
    return {action.name: action_text(action) for action in block.stats.actions}


def exported(table):
    return party_csv(table.campaign.board(Viewer.GM))


def test_a_changed_export_changes_the_actions_beside_a_plain_attack(table, bring):
    table.do("add Ada pc attack=+3 damage=1d6", "action Ada Bow attack +5 ranged 1d8")
    header, row = exported(table).replace("1d8", "2d8").splitlines()
    sheet = f"{header},Action 2\r\n{row},Kick: attack +1 1d4\r\n"
    assert "Updated 1 party member" in bring(sheet)
    assert exported(table) == sheet


def test_a_library_entry_takes_them_too_and_keeps_what_is_left_empty(monsters):
    monsters(SHEET, "--monsters")
    again = SHEET.replace("+3,1d6", "+4,").replace("1d8,,", '2d8,Kick: attack +1 1d4,"Bow, Bow"')
    block = monsters(again, "--monsters")["Imp"].block
    assert actions(block) == {
        "Attack": "attack +4 1d6",
        "Bow": "attack +5 ranged 2d8",
        "Kick": "attack +1 1d4",
    }
    assert block.usual == ("Bow", "Bow")


def test_a_sheet_with_no_actions_leaves_them_and_changes_the_rest(monsters):
    monsters(SHEET.replace(",,,", ',,"Bow, Bow",'), "--monsters")
    sheet = "Name,Attack,Trait names,Creature type\nImp,+3,Bold,fiend\n"
    block = monsters(sheet, "--monsters")["Imp"].block
    assert (list(actions(block)), block.usual) == (["Attack", "Bow"], ("Bow", "Bow"))
    assert (block.stats.traits, block.stats.type) == (("Bold",), "fiend")
