"""Points going out and coming in, in words."""

from tracker.rules.core.events import Event
from tracker.rules.pools.events import PoolChanged, PoolMissing, PoolSet, Recharged
from tracker.rules.pools.points import title
from tracker.view.wording.phrases import closing_with, points_of


def sentence(event: Event) -> str:
    match event:
        case PoolChanged(who, pool, cause, change, now, size, text):
            verbs = {"use": "uses", "drain": "loses", "grant": "is granted"}
            verb = verbs.get(cause, "loses" if change < 0 else "regains")
            why = " for the natural" if cause == "natural" else ""
            points = points_of(pool, abs(change))
            return f"{who.name} {verb} {points}{why} ({now}/{size}){closing_with(text)}"
        case PoolMissing(who, pool):
            return f"{who.name} has no {title(pool)}."
        case PoolSet(who, pool, 0):
            return f"{who.name} loses {pool}."
        case PoolSet(who, pool, size, refill):
            return f"{who.name} has {pool}: {size}, refill {refill}."
        case Recharged(who, pool, is_back, face):
            rolled = f" (rolled {face})" if face else ""
            return f"{who.name}'s {pool} is {'ready again' if is_back else 'not ready'}{rolled}."
    raise NotImplementedError(event)
