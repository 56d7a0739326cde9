"""A roll with names in place of ids, for the log and the board."""

from msgspec.structs import replace

from tracker.rules.core.events import actor
from tracker.rules.core.rolls import Roll
from tracker.rules.core.state import Game
from tracker.rules.core.values import NOBODY
from tracker.rules.rolls.events import Rolled
from tracker.rules.rolls.numbers import needed_if_known


def report_of(game: Game, roll: Roll) -> Rolled:
    other, effect = game.creatures.get(roll.other or NOBODY), roll.stakes.effect
    report = Rolled(
        actor(game.creatures[roll.who]),
        roll.id,
        roll.kind,
        roll.stage,
        actor(other) if other else None,
        roll.action,
        roll.partial,
        roll.vs,
        needed_if_known(game, roll),
        roll.total,
        roll.natural,
        effect=effect.name if effect else "",
        ends_effect=bool(roll.stakes.ends),
        applied=roll.applied,
        is_ruled=roll.ruled is not None,
        is_aimed=bool(roll.volley) and not roll.each,
        applied_in_secret=roll.applied_in_secret,
        secret_dc=roll.secret_dc or (roll.dc is None and game.creatures[roll.who].secretive),
        secret_cause=roll.secret_cause,
        secret_effect=bool(effect and effect.secret),
    )
    if roll.stage != "shown":
        return report
    return replace(
        report,
        verdict=roll.verdict,
        dealt=roll.dealt,
        types=tuple(dict.fromkeys(part.type for part in roll.stakes.damage if part.type)),
        noticed=roll.noticed,
        hp_after=roll.hp_after,
        needs_damage=roll.needs_damage,
    )
