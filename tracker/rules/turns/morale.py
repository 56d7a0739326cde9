"""Morale: 2d6 against the field, once for each kind of creature."""

from tracker.rules.core.events import actor
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Missing, Refusal
from tracker.rules.core.state import Game
from tracker.rules.roster.names import kind_of_creature
from tracker.rules.turns.events import MoraleChecked
from tracker.rules.turns.moves import CheckMorale


def check_morale(play: Play, move: CheckMorale) -> None:
    standing = [creature for creature in play.each(move.who) if creature.is_up]
    if not standing:
        raise Refusal("None of them is standing.")
    totals: dict[object, int] = {}
    for creature in sorted(standing, key=lambda creature: creature.hidden):
        if (morale := creature.block.number("morale")) is None:
            if creature.hidden and standing[1:]:
                continue  # To ask would tell of it.
            raise Missing(creature, "morale", "morale=")
        kind = kind_of_creature(creature)
        if kind not in totals:
            totals[kind] = play.dice.roll("2d6").total
        play.tell(MoraleChecked(actor(creature), totals[kind] <= morale, totals[kind]))
    play.set_fight(morale_at=_fallen_and_all(play.game)[0])


def _fallen_and_all(game: Game) -> tuple[int, int]:
    """Of the foes in sight."""
    foes = [each for each in game.creatures.values() if not (each.in_party or each.hidden)]
    removed = game.fight.fallen_removed if game.fight else 0
    return sum(not foe.is_up for foe in foes) + removed, len(foes) + removed


def morale_is_due(game: Game) -> bool:
    """When the first foe has fallen, and when half have."""
    if not (game.fight and game.settings.traits.checks_morale):
        return False
    (fallen, foes), checked_at = _fallen_and_all(game), game.fight.morale_at
    return fallen < foes and (checked_at < 1 <= fallen or checked_at * 2 < foes <= fallen * 2)
