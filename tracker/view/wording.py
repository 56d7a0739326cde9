"""Events in words. A missing value is one that this viewer may not know."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from tracker.audience.log import SeenEntry
from tracker.audience.viewer import SOMEONE
from tracker.rules import events as ev
from tracker.rules.fields import FIELDS
from tracker.rules.pools import RESOLVE, WILL, title
from tracker.rules.settings import SETTINGS
from tracker.rules.state import NOBODY, FieldValue, Until
from tracker.rules.uses import USES
from tracker.view.text import Line, counted, joined, listed, plain, text_of

MOST_FACES = 24
_REMINDERS = (ev.SaveDue, ev.StruggleDue, ev.EffectEnded, ev.MayReflect, ev.HasNoWill)


def entry_line(entry: SeenEntry, *, with_turns: bool = True) -> Line:
    events = [e for e in entry.events if with_turns or not isinstance(e, ev.TurnBegan)]
    sentences = []
    for kind, run in groupby(events, type):
        role = "asking" if kind in _REMINDERS else "plain"
        sentences += [((text, role),) for text in _sentences(list(run))]
    if sentences and entry.overruled:
        sentences.append((("The GM overruled the limit.", "hurt"),))
    return joined(sentences, plain(" "))


def entry_text(entry: SeenEntry) -> str:
    return text_of(entry_line(entry))


def _sentences(run: list[ev.Event]) -> Iterable[str]:
    """A run of one kind of event. Crowds get one sentence between them."""
    actors = [event.who for event in run if isinstance(event, ev.Personal)]
    match run[0]:
        case ev.Joined():
            sides = groupby(actors, lambda who: "the foes" if who.foe else "the party")
            return [_all_do([who.name for who in each], "join", f" {to}") for to, each in sides]
        case ev.Left():
            return [_all_do([who.name for who in actors], "leave")]
        case ev.Counted():
            counts = defaultdict(list)
            for event in run:
                if isinstance(event, ev.Counted):
                    counts[event.count].append(event.who.name)
            each_count = (f"{n} for {listed(counts[n])}" for n in sorted(counts, reverse=True))
            return [f"Initiative: {'; '.join(each_count)}."]
    return map(_sentence, run)


def _all_do(names: list[str], verb: str, rest: str = "") -> str:
    return f"{listed(names)} {verb}{'s' * (len(names) == 1)}{rest}."


def _sentence(event: ev.Event) -> str:
    if isinstance(event, ev.CheckEvent):
        return _of_a_check(event, subject(event.who))
    if isinstance(event, ev.Personal):
        return _of_a_creature(event, subject(event.who))
    return _of_the_table(event)


def subject(who: ev.Actor) -> str:
    return SOMEONE.title() if who.id == NOBODY else who.name


def _with(text: str) -> str:
    return f": {text}" + "." * (text[-1] not in ".!?") if text else "."


def _faces(faces: tuple[int, ...]) -> str:
    return f" (rolled {' '.join(map(str, faces))})" if 1 < len(faces) <= MOST_FACES else ""


def _of_the_table(event: ev.Event) -> str:
    match event:
        case ev.FightBegan():
            return "The fight begins."
        case ev.FightEnded(rounds):
            return f"The fight ends after {counted(rounds, 'round')}."
        case ev.RoundBegan(number):
            return f"Round {number}." if number else "A new round."
        case ev.Rested(long, poor):
            return f"A {'poor ' * poor}{'long' if long else 'short'} rest."
        case ev.DaysPassed(days, day, slept):
            passed = f"{counted(days, 'day')} pass{'es' * (days == 1)}"
            return f"{passed}{', with sleep' * slept}. It is day {day}."
        case ev.DiceRolled(notation, total, faces):
            return f"{notation} = {total}{_faces(faces)}."
        case ev.SettingChanged(name, value):
            return f"{SETTINGS[name].label}: {SETTINGS[name].values[value]}."
        case ev.Noted(text):
            return f"Note{_with(text)}"
        case ev.Defined(name):
            return f"{name} is in the library."
        case ev.Forgot(name):
            return f"{name} is forgotten."
        case ev.Prepared(encounter, name, count):
            return f"Prepared for {encounter}: {count} {name}."
        case ev.Shelved(monsters, encounters):
            return f"Imported {counted(monsters, 'monster')}, {counted(encounters, 'encounter')}."
        case ev.Struck(label):
            return f"Entry {label} is struck out."
    raise NotImplementedError(event)


def _of_a_creature(event: ev.Personal, name: str) -> str:
    match event:
        case ev.Edited(_, fields):
            changes = (f"{FIELDS[each].label} {field_text(each, fields[each])}" for each in fields)
            return f"{name}: {', '.join(changes)}."
        case ev.Renamed(_, old_name):
            return f"{old_name} is now called {name}."
        case ev.Hid():
            return f"{name} is hidden."
        case ev.Appeared():
            return f"{name} appears."
        case ev.Died():
            return f"{name} is dead."
        case ev.HasNoWill():
            return f"{name} has a Will pool of 0."
        case ev.TurnBegan():
            return f"{name}'s turn."
        case ev.Reordered(_, up):
            return f"{name} moves {'up' if up else 'down'} in the order."
        case ev.Delayed():
            return f"{name} delays."
        case ev.SteppedIn():
            return f"{name} steps in."
        case ev.Damaged(_, amount, health, hp, absorbed):
            shield = f" ({absorbed} from temporary HP)" if absorbed else ""
            state = "" if health in (None, "unhurt", "hurt") else f" and is {health}"
            return f"{name} takes {amount}{shield}{state}{_hp(hp)}."
        case ev.Healed(_, amount, health, hp):
            healed = "is healed" if amount is None else f"heals {amount}"
            return f"{name} {healed} and is {health}{_hp(hp)}."
        case ev.Stabilised():
            return f"{name} is stable."
        case ev.GainedTempHp(_, temp_hp):
            return f"{name} has {temp_hp} temporary HP."
        case ev.EffectBegan(_, effect, secret, until, rounds, anchor):
            lasting = duration(until, rounds, anchor.name if anchor else None)
            return f"{name}: {' '.join(filter(None, (effect, lasting)))}{' (secret)' * secret}."
        case ev.EffectEnded(_, effect):
            return f"{name}: {effect} ends."
        case ev.SaveDue(_, effect):
            return f"{name} may save against {effect}."
        case ev.Spent():
            return _spent(event, name)
        case ev.PoolChanged():
            return _pool_changed(event, name)
        case ev.PoolMissing(_, pool):
            return f"{name} has no {title(pool)}."
        case ev.PoolSet(_, pool, size, refill):
            return (
                f"{name} has {pool}: {size}, refill {refill}." if size else f"{name} loses {pool}."
            )
    raise NotImplementedError(event)


def _hp(hp: int | None) -> str:
    return "" if hp is None else f", at {hp} HP"


def field_text(name: str, value: FieldValue) -> str:
    if FIELDS[name].is_flag:
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def duration(until: Until, rounds: int | None, anchor: str | None) -> str:
    if until in ("start", "end"):
        return f"until the {until} of {anchor}'s next turn"
    if until == "rounds":
        return f"for {counted(rounds or 0, 'round')}"
    return "until a save" if until == "save" else ""


def points_of(pool: str, count: int | None) -> str:
    name = title(pool) if pool in (RESOLVE, WILL) else f"of {pool}"
    return name if count is None else f"{count} {name}"


def _spent(event: ev.Spent, name: str) -> str:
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


def _pool_changed(event: ev.PoolChanged, name: str) -> str:
    points = points_of(event.pool, abs(event.change))
    verbs = {"use": "uses", "drain": "loses", "grant": "is granted"}
    verb = verbs.get(event.cause, "loses" if event.change < 0 else "regains")
    why = " for the natural" * (event.cause == "natural")
    return f"{name} {verb} {points}{why} ({event.now}/{event.size}){_with(event.text)}"


def target(dc: int, under: bool) -> str:
    return f"{'under' if under else 'DC'} {dc}"


def verdict(margin: int, contest: bool) -> str:
    if margin == 0:
        return "just made it"
    if margin > 0:
        return f"{'won' if contest else 'made it'} by {margin}"
    return f"{'lost' if contest else 'missed'} by {-margin}"


def _of_a_check(event: ev.CheckEvent, name: str) -> str:
    match event:
        case ev.CheckRolled(_, _, total, vs, purpose, natural, again):
            face = f" (natural {natural})" if natural else ""
            against = f" against {vs.name}" if vs else ""
            rolls = "tries again and rolls" if again else "rolls"
            return f"{name} {rolls} {total}{face}{against}{_with(purpose)}"
        case ev.MayReflect():
            return "On that natural, the GM may turn the effect on its caster."
        case ev.Revealed(_, _, total, dc, margin, under, contest):
            return f"{total} vs {target(dc, under)}: {verdict(margin, contest)}."
        case ev.Extended(_, _, dc, story, under, free):
            return (
                f"{name} pays {1 - free} Will and holds on{_with(story)} Next: {target(dc, under)}."
            )
        case ev.StruggleDue():
            return f"{name}'s struggle is due."
        case ev.CheckEnded():
            return ending(event)
        case ev.CheckDropped():
            return f"{name} is out of play, so the struggle ends."
    raise NotImplementedError(event)


def ending(event: ev.CheckEnded) -> str:
    outright = " outright" * event.overwhelmed
    if event.vs is None:
        return f"{subject(event.who)} {'succeeds' if event.won else 'fails'}{outright}."
    winner, loser = (event.who, event.vs) if event.won else (event.vs, event.who)
    falls = f" The effect falls on {loser.name}." * event.reflect
    return f"{subject(winner)} wins{outright} against {loser.name}.{falls}"
