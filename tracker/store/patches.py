"""The difference between two states, as a JSON merge patch (RFC 7396)."""

from functools import reduce
from typing import Any, TypeVar

import msgspec

from tracker.rules.engine import World
from tracker.rules.history import Patch

_Part = TypeVar("_Part", bound=msgspec.Struct)


def difference(old: World, new: World) -> Patch:
    parts = zip(World._fields, old, new, strict=True)
    return {name: _changes(was, now) for name, was, now in parts if was is not now}


def patched(world: World, *patches: Patch) -> World:
    return World(_apply(world.game, "game", patches), _apply(world.library, "library", patches))


def _changes(old: Any, new: Any) -> Any:
    """States share what an action left alone, so identity skips nearly everything."""
    if isinstance(old, msgspec.Struct) and isinstance(new, msgspec.Struct):
        old, new = msgspec.structs.asdict(old), msgspec.structs.asdict(new)
    elif not (isinstance(old, dict) and isinstance(new, dict)):
        return msgspec.to_builtins(new, str_keys=True)
    patch = {str(key): None for key in old.keys() - new.keys()}
    for key, value in new.items():
        if (was := old.get(key)) is not value and was != value:
            patch[str(key)] = _changes(was, value)
    return patch


def _apply(part: _Part, name: str, patches: tuple[Patch, ...]) -> _Part:
    changes = [patch[name] for patch in patches if patch.get(name)]
    if not changes:
        return part
    merged = reduce(_merged, changes, msgspec.to_builtins(part, str_keys=True))
    return msgspec.convert(merged, type(part), str_keys=True)


def _merged(old: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    merged = old if isinstance(old, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _merged(merged.get(key), value)
    return merged
