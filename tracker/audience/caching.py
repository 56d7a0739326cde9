"""A cache for functions of one creature."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from tracker.rules.core import limits

_Function = TypeVar("_Function", bound=Callable[..., Any])


def cached_per_creature(function: _Function) -> _Function:
    """A small cache for each, since one large one would fill up with their past states."""

    @lru_cache(maxsize=limits.CREATURES)
    def cache_of(_creature_id: int) -> Callable[..., Any]:
        return lru_cache(maxsize=2)(function)

    @wraps(function)
    def cached(creature: Any, *rest: Any) -> Any:
        return cache_of(creature.id)(creature, *rest)

    return cast(_Function, cached)
