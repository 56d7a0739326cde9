"""Changes to actions, in words."""

from tracker.rules.attacks.events import ActionSet
from tracker.rules.core.events import Event


def sentence(event: Event) -> str:
    match event:
        case ActionSet(who, name, removed):
            return f"{who.name} {'loses' if removed else 'has'} the action {name}."
    raise NotImplementedError(event)
