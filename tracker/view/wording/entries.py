"""Events in words. A missing value is one that this viewer may not know."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from tracker.audience.log import SeenEntry
from tracker.rules.checks.events import (
    CheckDropped,
    CheckEnded,
    CheckEvent,
    CheckRolled,
    Extended,
    MayReflect,
    Revealed,
    StruggleDue,
)
from tracker.rules.core.events import Event, Personal
from tracker.rules.core.fields import FIELDS
from tracker.rules.core.settings import SETTINGS
from tracker.rules.effects.events import EffectBegan, EffectEnded, SaveDue
from tracker.rules.health.events import Damaged, Died, GainedTempHp, Healed, Stabilised
from tracker.rules.house.events import HasNoWill, Spent
from tracker.rules.house.uses import USES
from tracker.rules.library.events import Defined, Forgot, Imported, Prepared
from tracker.rules.pools.events import PoolChanged, PoolMissing, PoolSet
from tracker.rules.pools.points import title
from tracker.rules.record.events import DiceRolled, Noted, SettingChanged, Struck
from tracker.rules.roster.events import Appeared, Edited, Hid, Joined, Left, Renamed
from tracker.rules.time.events import DaysPassed, Rested
from tracker.rules.turns.events import (
    Counted,
    Delayed,
    FightBegan,
    FightEnded,
    Reordered,
    RoundBegan,
    SteppedIn,
    TurnBegan,
)
from tracker.view.text import Line, counted, joined, listed, plain, text_of
from tracker.view.wording.phrases import (
    duration,
    ending,
    field_text,
    points_of,
    subject,
    target,
    verdict,
)

MOST_FACES = 24
_REMINDERS = (SaveDue, StruggleDue, EffectEnded, MayReflect, HasNoWill)


def entry_line(entry: SeenEntry, *, with_turns: bool = True) -> Line:
    events = [e for e in entry.events if with_turns or not isinstance(e, TurnBegan)]
    sentences = []
    for kind, run in groupby(events, type):
        role = "asking" if kind in _REMINDERS else "plain"
        sentences += [((text, role),) for text in _sentences(list(run))]
    if sentences and entry.overruled:
        sentences.append((("The GM overruled the limit.", "hurt"),))
    return joined(sentences, plain(" "))


def entry_text(entry: SeenEntry) -> str:
    return text_of(entry_line(entry))


def _sentences(run: list[Event]) -> Iterable[str]:
    """A run of one kind of event. Crowds get one sentence between them."""
    actors = [event.who for event in run if isinstance(event, Personal)]
    match run[0]:
        case Joined():
            sides = groupby(actors, lambda who: "the foes" if who.foe else "the party")
            return [_all_do([who.name for who in each], "join", f" {to}") for to, each in sides]
        case Left():
            return [_all_do([who.name for who in actors], "leave")]
        case Counted():
            counts = defaultdict(list)
            for event in run:
                if isinstance(event, Counted):
                    counts[event.count].append(event.who.name)
            each_count = (f"{n} for {listed(counts[n])}" for n in sorted(counts, reverse=True))
            return [f"Initiative: {'; '.join(each_count)}."]
    return map(_sentence, run)


def _all_do(names: list[str], verb: str, rest: str = "") -> str:
    return f"{listed(names)} {verb}{'s' * (len(names) == 1)}{rest}."


def _sentence(event: Event) -> str:
    if isinstance(event, CheckEvent):
        return _of_a_check(event, subject(event.who))
    if isinstance(event, Personal):
        return _of_a_creature(event, subject(event.who))
    return _of_the_table(event)


def _with(text: str) -> str:
    return f": {text}" + "." * (text[-1] not in ".!?") if text else "."


def _faces(faces: tuple[int, ...]) -> str:
    return f" (rolled {' '.join(map(str, faces))})" if 1 < len(faces) <= MOST_FACES else ""


def _of_the_table(event: Event) -> str:
    match event:
        case FightBegan():
            return "The fight begins."
        case FightEnded(rounds):
            return f"The fight ends after {counted(rounds, 'round')}."
        case RoundBegan(number):
            return f"Round {number}." if number else "A new round."
        case Rested(long, poor):
            return f"A {'poor ' * poor}{'long' if long else 'short'} rest."
        case DaysPassed(days, day, slept):
            passed = f"{counted(days, 'day')} pass{'es' * (days == 1)}"
            return f"{passed}{', with sleep' * slept}. It is day {day}."
        case DiceRolled(notation, total, faces):
            return f"{notation} = {total}{_faces(faces)}."
        case SettingChanged(name, value):
            return f"{SETTINGS[name].label}: {SETTINGS[name].values[value]}."
        case Noted(text):
            return f"Note{_with(text)}"
        case Defined(name):
            return f"{name} is in the library."
        case Forgot(name):
            return f"{name} is forgotten."
        case Prepared(encounter, name, count):
            return f"Prepared for {encounter}: {count} {name}."
        case Imported(monsters, encounters):
            return f"Imported {counted(monsters, 'monster')}, {counted(encounters, 'encounter')}."
        case Struck(label):
            return f"Entry {label} is struck out."
    raise NotImplementedError(event)


def _of_a_creature(event: Personal, name: str) -> str:
    match event:
        case Edited(_, fields):
            changes = (f"{FIELDS[each].label} {field_text(each, fields[each])}" for each in fields)
            return f"{name}: {', '.join(changes)}."
        case Renamed(_, old_name):
            return f"{old_name} is now called {name}."
        case Hid():
            return f"{name} is hidden."
        case Appeared():
            return f"{name} appears."
        case Died():
            return f"{name} is dead."
        case HasNoWill():
            return f"{name} has a Will pool of 0."
        case TurnBegan():
            return f"{name}'s turn."
        case Reordered(_, up):
            return f"{name} moves {'up' if up else 'down'} in the order."
        case Delayed():
            return f"{name} delays."
        case SteppedIn():
            return f"{name} steps in."
        case Damaged(_, amount, health, hp, absorbed):
            shield = f" ({absorbed} from temporary HP)" if absorbed else ""
            state = "" if health in (None, "unhurt", "hurt") else f" and is {health}"
            return f"{name} takes {amount}{shield}{state}{_hp(hp)}."
        case Healed(_, amount, health, hp):
            healed = "is healed" if amount is None else f"heals {amount}"
            return f"{name} {healed} and is {health}{_hp(hp)}."
        case Stabilised():
            return f"{name} is stable."
        case GainedTempHp(_, temp_hp):
            return f"{name} has {temp_hp} temporary HP."
        case EffectBegan(_, effect, secret, until, rounds, anchor):
            lasting = duration(until, rounds, anchor.name if anchor else None)
            return f"{name}: {' '.join(filter(None, (effect, lasting)))}{' (secret)' * secret}."
        case EffectEnded(_, effect):
            return f"{name}: {effect} ends."
        case SaveDue(_, effect):
            return f"{name} may save against {effect}."
        case Spent():
            return _spent(event, name)
        case PoolChanged():
            return _pool_changed(event, name)
        case PoolMissing(_, pool):
            return f"{name} has no {title(pool)}."
        case PoolSet(_, pool, size, refill):
            return (
                f"{name} has {pool}: {size}, refill {refill}." if size else f"{name} loses {pool}."
            )
    raise NotImplementedError(event)


def _hp(hp: int | None) -> str:
    return "" if hp is None else f", at {hp} HP"


def _spent(event: Spent, name: str) -> str:
    use = USES[event.use]
    points = points_of(use.pool, event.points)
    result, what = event.result, use.label.lower()
    if use.kind == "roll":
        what = "a better roll" if result is None else f"{result:+} to a roll{_faces(event.faces)}"
        what += "" if event.total is None else f", now {event.total}"
    elif use.name == "mental" and result is not None:
        what = f"WIL {result} against one mental attack"
    elif use.name == "mental" and event.points is not None:
        rise = sum(event.faces) or f"{event.points}/6"
        what = f"WIL up by {rise} against one mental attack"
    elif use.name == "defense" and result is not None:
        what = f"AC {result:+} until their next turn"
    elif use.name == "boost":
        what = f"{what}, {use.reminder}"
    return f"{name} spends {points}{_with(', '.join(filter(None, (what, event.text))))}"


def _pool_changed(event: PoolChanged, name: str) -> str:
    points = points_of(event.pool, abs(event.change))
    verbs = {"use": "uses", "drain": "loses", "grant": "is granted"}
    verb = verbs.get(event.cause, "loses" if event.change < 0 else "regains")
    why = " for the natural" * (event.cause == "natural")
    return f"{name} {verb} {points}{why} ({event.now}/{event.size}){_with(event.text)}"


def _of_a_check(event: CheckEvent, name: str) -> str:
    match event:
        case CheckRolled(_, _, total, vs, purpose, natural, again):
            face = f" (natural {natural})" if natural else ""
            against = f" against {vs.name}" if vs else ""
            rolls = "tries again and rolls" if again else "rolls"
            return f"{name} {rolls} {total}{face}{against}{_with(purpose)}"
        case MayReflect():
            return "On that natural, the GM may turn the effect on its caster."
        case Revealed(_, _, total, dc, margin, under, contest):
            return f"{total} vs {target(dc, under)}: {verdict(margin, contest)}."
        case Extended(_, _, dc, story, under, free):
            return (
                f"{name} pays {1 - free} Will and holds on{_with(story)} Next: {target(dc, under)}."
            )
        case StruggleDue():
            return f"{name}'s struggle is due."
        case CheckEnded():
            return ending(event)
        case CheckDropped():
            return f"{name} is out of play, so the struggle ends."
    raise NotImplementedError(event)
