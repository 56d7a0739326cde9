"""Every move has a command and a handler, and every event has an audience and words."""

import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import msgspec
import pytest

import tracker.language
from support.random_play import NOT_PLAYED, attempt, random_game
from tracker.audience.events import (
    ALWAYS_PUBLIC,
    CASE_BY_CASE,
    NEVER_PUBLIC,
    PUBLIC_OF_A_FOE,
    PUBLIC_OF_THE_PARTY,
    public_events,
)
from tracker.audience.log import SeenEntry
from tracker.language.table import COMMANDS
from tracker.rules.core.events import Actor, Event
from tracker.rules.core.moves import Move
from tracker.rules.engine import HANDLERS
from tracker.rules.history import every
from tracker.view.wording.entries import entry_text

MOVES, EVENTS = every(Move, "moves"), every(Event, "events")
WITH_NO_COMMAND_OF_ITS_OWN = {"Import": "`import` reads its files first, and makes it from them"}
by_name = {"ids": lambda kind: kind.__name__}


@pytest.mark.parametrize("kind", MOVES, **by_name)
def test_a_move_has_a_handler_and_a_command(kind):
    assert kind in HANDLERS
    language = Path(tracker.language.__file__).parent
    made = re.compile(rf"(?<!class )\b{kind.__name__}\(")
    is_made = any(made.search(file.read_text()) for file in language.rglob("*.py"))
    assert is_made or kind.__name__ in WITH_NO_COMMAND_OF_ITS_OWN


@pytest.mark.parametrize("kind", EVENTS, **by_name)
def test_an_event_has_one_audience(kind):
    lists = (ALWAYS_PUBLIC, NEVER_PUBLIC, CASE_BY_CASE, PUBLIC_OF_THE_PARTY, PUBLIC_OF_A_FOE)
    assert sum(kind in each for each in lists) == 1


def _sample(field, foe):
    """A value of its type."""
    named = {"use": "roll", "name": "rules", "value": "both", "fields": {"hp": 3}}
    kind = field.type
    if field.name in named:
        return named[field.name]
    if kind is Actor:
        return Actor(1, "Ogre", foe)
    if get_origin(kind) is Literal:
        return get_args(kind)[0]
    return "text" if kind is str else 1


@pytest.mark.parametrize("foe", [False, True])
@pytest.mark.parametrize("kind", EVENTS, **by_name)
def test_an_event_has_words_for_the_gm_and_for_the_table(kind, foe):
    required = (field for field in msgspec.structs.fields(kind) if field.required)
    whole = (kind(**{field.name: _sample(field, foe) for field in required}),)
    for events in filter(None, (whole, public_events(whole, frozenset()))):
        assert entry_text(SeenEntry(1, "1", 1, None, events, False)).endswith(".")


def test_the_random_player_gets_every_command_done(tmp_path):
    left = COMMANDS.keys() - set(NOT_PLAYED)
    for seed in range(40):
        for table, line in random_game(tmp_path / str(seed), seed, 200 if left else 0):
            if attempt(table, line):
                left.discard(line.split()[0])
    assert left == set()
