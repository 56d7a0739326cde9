"""Who is looking, and what they are told of a creature or a problem."""

from enum import Enum

from tracker.rules.core.problems import Problem
from tracker.rules.core.state import Creature

SOMEONE = "someone"


class Viewer(Enum):
    PLAYERS = "players"  # `watch` and exports.
    TABLE = "table"  # The GM's own screen, with players looking on.
    GM = "gm"

    def sees(self, creature: Creature) -> bool:
        return self is Viewer.GM or not creature.hidden

    def knows_numbers_of(self, creature: Creature) -> bool:
        return self is Viewer.GM or not creature.secretive

    def name_of(self, creature: Creature) -> str:
        return creature.name if self.sees(creature) else SOMEONE


def explain(problem: Problem, viewer: Viewer) -> str:
    who = problem.who
    if who is None:
        return problem.reason
    name = who.name if viewer.sees(who) else SOMEONE.title()
    if problem.private and not viewer.knows_numbers_of(who):
        return f"{name} {problem.vague}"
    return f"{name} {problem.reason}"
