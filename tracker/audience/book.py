"""The stat block that hints and completion may read."""

from tracker.audience.board import Board
from tracker.rules.core.blocks import NO_BLOCK, Block
from tracker.rules.roster.names import split_number


def block_on_show(board: Board, creature_id: int | None) -> Block:
    """Its own if this viewer knows its numbers. Else that of the bundled monster whose name it
    bears: the book is public, and the foe may differ from it in any way."""
    creature = board.find(creature_id)
    if creature is None:
        return NO_BLOCK
    if creature.block is not None:
        return creature.block
    edition = board.settings.traits.bestiary
    if not edition:
        return NO_BLOCK
    from tracker import bestiary

    entry = bestiary.find(edition, split_number(creature.name)[0])
    return entry.block if entry else NO_BLOCK
