"""Checks and struggles, in words."""

from tracker.rules.checks.events import (
    CheckDropped,
    CheckEnded,
    CheckRolled,
    Extended,
    MayReflect,
    Revealed,
    StruggleDue,
)
from tracker.rules.core.events import Event
from tracker.view.wording.phrases import closing_with, ending, subject, target, verdict


def sentence(event: Event) -> str:
    match event:
        case CheckRolled(who, _, total, vs, purpose, natural, again):
            face = f" (natural {natural})" if natural else ""
            against = f" against {vs.name}" if vs else ""
            rolls = "tries again and rolls" if again else "rolls"
            return f"{subject(who)} {rolls} {total}{face}{against}{closing_with(purpose)}"
        case MayReflect():
            return "On that natural, the GM may turn the effect on its caster."
        case Revealed(_, _, total, dc, margin, under, contest):
            return f"{total} vs {target(dc, under)}: {verdict(margin, contest)}."
        case Extended(who, _, dc, story, under, free):
            paid = f"{subject(who)} pays {0 if free else 1} Will and holds on{closing_with(story)}"
            return f"{paid} Next: {target(dc, under)}."
        case StruggleDue(who, _, rolls):
            due = " is due, and" if rolls else ""
            return f"{who.name}'s struggle{due} takes the standard action."
        case CheckEnded():
            return ending(event)
        case CheckDropped(who, _, True):
            return f"Nothing is at stake any more, so {who.name}'s struggle ends."
        case CheckDropped(who):
            return f"{subject(who)} is out of play, so the struggle ends."
    raise NotImplementedError(event)
