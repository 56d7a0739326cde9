"""The difference between two states, as a JSON merge patch (RFC 7396)."""

from functools import reduce
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from tracker.rules.core.state import Game, Library
from tracker.rules.history import Patch
from tracker.store.blocks import BlockStore
from tracker.store.faults import not_understood

_Part = TypeVar("_Part", bound=Struct)
State = tuple[Game, Library]


def difference(old: State, new: State, blocks: BlockStore) -> Patch:
    parts = zip(("game", "library"), old, new, strict=True)
    changes = {name: _changes(was, now) for name, was, now in parts if was is not now}
    return blocks.encode({name: change for name, change in changes.items() if change})


def is_empty(patch: Patch) -> bool:
    return not parts_of(patch)


def parts_of(patch: Patch) -> dict[str, Raw]:
    """By `game` and `library`."""
    return msgspec.json.decode(patch, type=dict[str, Raw])


def patched(state: State, blocks: BlockStore, *patches: Patch) -> State:
    decoded = [msgspec.json.decode(patch) for patch in patches]
    game, library = state
    try:
        return (
            _apply(game, [patch.get("game") for patch in decoded], blocks),
            _apply(library, [patch.get("library") for patch in decoded], blocks),
        )
    except msgspec.ValidationError as error:
        raise not_understood(error, blocks.folder.parent) from error


def _changes(old: Any, new: Any) -> Any:
    """States share what an action left alone, so identity skips nearly everything."""
    if isinstance(old, Struct) and isinstance(new, Struct):
        old, new = _as_dict(old), _as_dict(new)
    elif not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    patch = {str(key): None for key in old.keys() - new.keys()}
    for key, value in new.items():
        if (was := old.get(key)) is not value and was != value:
            patch[str(key)] = _changes(was, value)
    return patch


def _as_dict(value: Struct) -> dict[str, Any]:
    config, fields = value.__struct_config__, msgspec.structs.asdict(value)
    return {config.tag_field: config.tag} | fields if config.tag_field else fields


def _apply(part: _Part, changes: list[Any], blocks: BlockStore) -> _Part:
    if not any(changes):
        return part
    document = msgspec.to_builtins(part, str_keys=True, enc_hook=blocks.to_id)
    document = reduce(merged, filter(None, changes), document)
    return msgspec.convert(document, type(part), str_keys=True, dec_hook=blocks.from_id)


def merged(old: Any, patch: Any) -> Any:
    """It changes `old`."""
    if not isinstance(patch, dict):
        return patch
    result = old if isinstance(old, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result
