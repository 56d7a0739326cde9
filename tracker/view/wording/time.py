"""Rests and time passing, in words."""

from tracker.rules.core.events import Event
from tracker.rules.time.events import DaysPassed, Rested, Waited
from tracker.view.text import counted
from tracker.view.wording.phrases import time_in_words


def sentence(event: Event) -> str:
    match event:
        case Rested(long, poor):
            return f"A {'poor ' if poor else ''}{'long' if long else 'short'} rest."
        case Waited(seconds, round_seconds):
            rounds = counted(-(-seconds // round_seconds), "round")
            return f"Time passes: {rounds if seconds < 60 else time_in_words(seconds)}."
        case DaysPassed(days, day, slept):
            passed = "1 day passes" if days == 1 else f"{days:,} days pass"
            return f"{passed}{', with sleep' if slept else ''}. It is day {day}."
    raise NotImplementedError(event)
