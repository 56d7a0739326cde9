"""Dice, settings, notes and strikes, in words."""

from tracker.rules.core.events import Event
from tracker.rules.core.settings import SETTINGS
from tracker.rules.record.events import DiceRolled, Noted, SettingChanged, Struck
from tracker.view.wording.phrases import closing_with, faces_of


def sentence(event: Event) -> str:
    match event:
        case DiceRolled(notation, total, faces, label, secret):
            aside = " (secret)" if secret else ""
            return f"{notation} = {total}{faces_of(faces)}{aside}{closing_with(label)}"
        case SettingChanged(name, value):
            return f"{SETTINGS[name].label}: {SETTINGS[name].values.get(value, value)}."
        case Noted(text):
            return f"Note{closing_with(text)}"
        case Struck(label):
            return f"Entry {label} is struck out."
    raise NotImplementedError(event)
