"""What the format asks of every type that is saved."""

import json
from typing import Any

import msgspec
import pytest
from msgspec import inspect

from support.table import Table
from tracker.rules.core.blocks import Stats
from tracker.rules.core.moves import Move
from tracker.rules.core.settings import Settings
from tracker.rules.core.state import Game, Library
from tracker.rules.history import Entry, every
from tracker.store.faults import StoreFault
from tracker.store.head import Head
from tracker.store.seal import sealed


def structs_in(*kinds):
    found = {}

    def walk(part: Any):
        if isinstance(part, tuple):
            for each in part:
                walk(each)
        elif isinstance(part, inspect.StructType):
            if part.cls not in found:
                found[part.cls] = part
                walk(tuple(field.type for field in part.fields))
        elif isinstance(part, inspect.Type):
            walk(msgspec.structs.astuple(part))

    walk(inspect.multi_type_info(kinds))
    return list(found.values())


def test_no_saved_type_drops_a_field_that_it_does_not_know():
    saved = structs_in(Head, Library, Stats, Entry, *every(Move, "moves"))
    assert len(saved) > 90
    assert [kind.cls for kind in saved if not kind.forbid_unknown_fields] == []


def test_a_field_of_the_game_that_can_be_none_defaults_to_none():
    """In a patch, null takes a field out, and so gives it its default."""
    for kind in structs_in(Game, Library):
        for field in kind.fields:
            if getattr(field.type, "includes_none", False):
                assert field.default is None, (kind.cls, field.name)


@pytest.mark.parametrize(
    ("place", "line"),
    [
        ("campaign 1", "next"),
        ("campaign 1 game", "next"),
        ("campaign 1 game settings", "next"),
        ("campaign 1 game creatures 1", "next"),
        ("history 2", "undo"),
        ("history 2 back game creatures 1", "undo"),
        ("history 2 summary", "undo"),
        ("history 2 move", "strike 1"),
    ],
)
def test_a_field_from_a_newer_release_is_refused_untouched(table, place, line):
    table.do("add A hp=9", "damage A 1")
    document = tables = json.loads(table.saved_bytes)
    del tables["seal"]
    for key in place.split():
        document = document[key]
    document["mood"] = "grim"
    table.campaign.save.live.write_bytes(sealed(tables))
    with pytest.raises(StoreFault, match=r"newer release.*mood"):
        Table(table.folder).do(line)
    assert table.saved_bytes == sealed(tables)


def test_every_setting_is_written(table):
    table.do("add A")
    written = json.loads(table.saved_bytes)["campaign"]["1"]["game"]["settings"]
    assert tuple(written) == Settings.__struct_fields__
