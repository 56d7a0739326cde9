"""Changes to the library, in words."""

from tracker.rules.core.events import Event
from tracker.rules.library.events import Defined, Forgot, Imported, Prepared
from tracker.view.text import counted


def sentence(event: Event) -> str:
    match event:
        case Defined(name):
            return f"{name} is in the library."
        case Forgot(name):
            return f"{name} is forgotten."
        case Prepared(encounter, name, count):
            return f"Prepared for {encounter}: {count} {name}."
        case Imported(monsters, encounters):
            return f"Imported {counted(monsters, 'monster')}, {counted(encounters, 'encounter')}."
    raise NotImplementedError(event)
