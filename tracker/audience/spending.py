"""What the spend menu offers for a creature. Every foe's looks the same to the table."""

from typing import NamedTuple

from tracker.audience.viewer import Viewer, explain
from tracker.rules.core.state import Game
from tracker.rules.house.spending import in_play, objection
from tracker.rules.house.uses import USES, Use


class Option(NamedTuple):
    use: Use
    key: str
    points: int
    detail: str  # What it does, or in brief why it is not allowed.
    reason: str = ""


def spend_options(game: Game, creature_id: int, viewer: Viewer) -> list[Option]:
    who = game.creatures[creature_id]
    options = []
    for use in USES.values():
        if not in_play(use, game.settings):
            continue
        for points, key in enumerate(use.key, start=use.cost):
            if not viewer.knows_numbers_of(who):
                detail = f"{points} Resolve" if len(use.key) > 1 else use.reminder
                options.append(Option(use, key, points, detail))
            elif refusal := objection(game, who, use, points):
                options.append(Option(use, key, points, refusal.brief, explain(refusal, viewer)))
            else:
                detail = use.preview(game.settings, who, points) if use.preview else use.reminder
                options.append(Option(use, key, points, detail))
    return options
