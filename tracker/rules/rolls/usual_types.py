"""The type that a bare amount of damage has."""

from tracker.rules.core.blocks import with_fields
from tracker.rules.core.kinds import usual_type_text, with_usual_type
from tracker.rules.core.play import Play
from tracker.rules.core.problems import Missing
from tracker.rules.core.terms import Damage

FIELD_OF = {"attack": "attack-type", "save": "save-type"}


def with_types(
    play: Play,
    user_id: int | None,
    kind: str,
    damage: tuple[Damage, ...],
    of_action: tuple[Damage, ...] = (),
) -> tuple[Damage, ...]:
    """Its action's, or else the one last given for this PC. A type that is given is kept."""
    if not damage:
        return damage
    first, field = damage[0], FIELD_OF[kind]
    user = play.get(user_id) if user_id else None
    if first.type:
        if user and user.pc and damage is not of_action:
            play.change(user.id, block=with_fields(user.block, {field: usual_type_text(first)}))
        return damage
    usual = usual_type_text(of_action[0]) if of_action and of_action[0].type else ""
    if user and user.pc and not usual:
        usual = user.block.text(field)
        if not usual and play.asks and play.game.settings.traits.asks_for_types:
            raise Missing(user, f"type of damage for {kind}s", f"{field}=", "TYPE")
    return (with_usual_type(first, usual), *damage[1:])
