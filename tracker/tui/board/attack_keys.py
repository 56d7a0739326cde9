"""The keys that begin an attack."""

from tracker.audience.board import Board
from tracker.audience.book import block_on_show
from tracker.audience.reminders import reminders_for_attack
from tracker.language.scope import Picked
from tracker.rules.core.values import Ids
from tracker.tui.board.prompts import ask, pick
from tracker.tui.session import Session

# The tracker has no map, so it can only ask.
_TRAITS_TO_ASK_ABOUT = {
    "Pack Tactics": "adv", "Reckless": "adv", "Blood Frenzy": "adv", "Bloodied Frenzy": "adv",
    "Bloodied Fury": "adv", "Ambusher": "adv", "Sunlight Sensitivity": "dis",
}  # fmt: skip


def attack(session: Session) -> None:
    """Whoever's turn it is attacks the marks, the cursor or its last target."""
    board, selection = session.board, session.selection
    attacker = board.turn or board.hidden_turn
    if attacker is None:
        attack_out_of_turn(session)
        return
    aimed = selection.marked or (selection.cursor,)
    targets = tuple(each for each in aimed if each is not None and each != attacker)
    last = board.find(seen.last_target) if (seen := board.find(attacker)) else None
    if not targets and last and last.health in ("unhurt", "hurt", "bloodied"):
        targets = (last.id,)
    _ask(session, attacker, targets)


def attack_out_of_turn(session: Session) -> None:
    if picked := pick(session, several=False):
        (attacker,) = picked.creatures
        _ask(
            session, attacker, tuple(each for each in session.selection.marked if each != attacker)
        )


def _ask(session: Session, attacker: int, targets: Ids) -> None:
    board = session.board
    notes = [f"{roll.who.name} still owes a save" for roll in board.owed if roll.who.id in targets]
    notes = notes[:1] + [each for each in traits_of(board, attacker) if each.endswith("?")]
    if targets:
        notes += reminders_for_attack(session.campaign.game, attacker, targets[0], session.viewer)
    seen = board.find(attacker)
    offer = ["* all of them"] if seen and len(board.copies_of(seen)) > 1 else []
    actions = [each.name for each in block_on_show(board, attacker).stats.actions]
    if actions[1:]:
        offer.append(", ".join(actions))
    picked = Picked((attacker,), targets=targets)
    ask(session, "attack", picked, aside=lambda text: "; ".join(notes if text else notes + offer))


def traits_of(board: Board, creature_id: int | None) -> list[str]:
    """Those that bear on its attacks first."""
    block = block_on_show(board, creature_id)
    stems = (trait.partition(" (")[0] for trait in block.stats.traits)
    names = [name for name in dict.fromkeys(stems) if not block.action(name)]
    asked = [f"{name}: {edge}?" for name, edge in _TRAITS_TO_ASK_ABOUT.items() if name in names]
    return asked + [name for name in names if name not in _TRAITS_TO_ASK_ABOUT]
