"""The command `action`."""

from tracker.rules.attacks.events import ActionSet
from tracker.rules.attacks.moves import SetAction
from tracker.rules.core.blocks import with_action
from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Refusal
from tracker.rules.roster import members


def set_action(play: Play, move: SetAction) -> None:
    for creature in play.each(move.who):
        # A refusal would tell the table what a foe has.
        if not (move.action or creature.secretive or creature.block.action(move.name)):
            raise Refusal(f"has no action called {move.name}.", creature)
        block = with_action(creature.block, move.name, move.action, move.times)
        members.set_block(play, creature.id, block)
        play.tell(ActionSet(actor(creature), move.name, move.action is None))
