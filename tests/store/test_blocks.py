"""Stat blocks are stored once, and everything else holds an id."""

import pytest

from support.disk import contents
from support.table import Table
from tracker.audience.viewer import Viewer
from tracker.rules.core.blocks import Stats, block_of
from tracker.rules.core.state import Template
from tracker.rules.library.moves import Import
from tracker.store.faults import Damaged
from tracker.store.restore import restore


def bring_in(table, count=1, traits=1):
    """Monsters Kind0x, Kind1x and so on, each with its own block."""
    monsters = tuple(
        Template(f"Kind{n}x", {"hp": 9}, block=block_of(Stats(traits=(f"Trait {n}.",) * traits)))
        for n in range(count)
    )
    table.campaign._bring_in(Viewer.GM, Import(monsters=monsters), dry_run=False)


def traits(table):
    return [creature.block.stats.traits for creature in Table(table.folder).game.lineup]


def test_a_turns_save_does_not_grow_with_stat_blocks(tmp_path):
    sizes = []
    for length in (1, 500):
        table = Table(tmp_path / str(length))
        bring_in(table, traits=length)
        table.do("add 6 Kind0x init=5", "start")
        before = contents(table.folder)
        table.do("next")
        written = contents(table.folder).items() - before.items()
        assert {name for name, _ in written} == {"campaign.json", "backup-previous.json"}
        sizes.append(len(table.saved_bytes))
    assert sizes[1] == pytest.approx(sizes[0], abs=3)  # The checksum's digits.


@pytest.mark.parametrize("count", [1, 50])
def test_a_block_is_written_once_with_one_spare_copy(table, count):
    for _ in range(2):
        bring_in(table, count)
        table.do("forget Kind0x", "undo", "prepare lair 2 Kind0x")
        table.restart()
    holders = [name for name, content in contents(table.folder).items() if b"Trait 0." in content]
    assert len(holders) == 2 and all(name.startswith("blocks") for name in holders)


def test_a_later_import_alters_no_creature_on_the_board(table):
    bring_in(table, 50)
    table.do("add Kind7x", "forget Kind7x")
    bring_in(table, 50, traits=2)
    table.do("add Kind7x")
    assert traits(table) == [("Trait 7.",), ("Trait 7.", "Trait 7.")]


def test_a_block_comes_back_with_undo_and_strike(table):
    bring_in(table)
    table.do("add Kind0x", "forget Kind0x", "remove 1")
    for line in ("strike 2", "undo", "undo"):
        table.restart()
        table.do(line)
    assert traits(table) == [("Trait 0.",)]


def test_a_damaged_block_is_read_from_its_copy_and_mended(table):
    bring_in(table)
    table.do("add Kind0x")
    (block,) = table.folder.glob("blocks/*.json")
    whole = block.read_bytes()
    block.write_text("{")
    assert traits(table) == [("Trait 0.",)]
    restore(table.folder)
    assert block.read_bytes() == whole


def test_with_both_copies_gone_restore_says_so_and_the_game_goes_on(table):
    bring_in(table)
    table.do("add Kind0x")
    for path in table.folder.glob("blocks/**/*.json"):
        path.write_text("{")
    with pytest.raises(Damaged, match="has no good copy"):
        traits(table)
    assert "Stat blocks that are lost, and now empty: 1." in restore(table.folder)
    table.restart()
    table.do("damage 1 4")
    assert (traits(table), table["Kind0x"]["hp"]) == ([()], 5)
