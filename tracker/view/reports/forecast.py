"""The forecast, in words and as JSON. It is for the GM alone."""

from math import floor, sqrt

from tracker.forecast.battle import MOST_ROUNDS
from tracker.forecast.budget import Budget
from tracker.forecast.gaps import Gap
from tracker.forecast.omissions import Omission
from tracker.forecast.weighing import FIGHTS, Forecast
from tracker.language.reader import in_quotes
from tracker.view.text import BLANK, Line, counted, faint, listed, plain, strong, text_of, wrap

STEP = 5  # Per cent.
SURE_TO_90_PER_CENT = 1.645
MOST_KINDS, MOST_LEFT_OUT, MOST_GAPS = 6, 20, 20
HEADINGS = ("the party wins", "a PC drops", "rounds")
COLUMN_WIDTHS = (17, 14, 0)
TABLE_WIDTH = 39
_DIFFICULTY_ROLES = {"low": "healthy", "moderate": "strong", "high": "hurt", "beyond": "danger"}


def forecast_json(forecast: Forecast) -> dict[str, object]:
    budget = forecast.budget
    return {
        "encounter": forecast.encounter or None,
        "xp": budget and budget.xp,
        "budget": budget and {"low": budget.low, "moderate": budget.moderate, "high": budget.high},
        "difficulty": budget and budget.difficulty,
        "fights": forecast.fights,
        "left_out": [*map(str, forecast.left_out), *_why_not_played(forecast)],
        "missing": [gap._asdict() for gap in forecast.gaps],
        "outcomes": [outcome._asdict() for outcome in forecast.outcomes],
    }


def _why_not_played(forecast: Forecast) -> list[str]:
    if forecast.outcomes:
        return []
    gaps = (f"{gap.name} lacks {listed(_lacks(gap))}" for gap in forecast.gaps)
    return [f"the fight: {reason}" for reason in list(gaps) or ["it is too large"]]


def forecast_text(forecast: Forecast, width: int = 100) -> str:
    rows = forecast_rows(forecast, width)
    return "\n".join(text_of(line) for row in rows for line in wrap(row, width, margin=0))


def forecast_rows(forecast: Forecast, width: int) -> list[Line]:
    rows = [_heading(forecast)]
    if forecast.budget:
        rows.append(_budget_row(forecast.budget))
    rows.append(BLANK)
    if forecast.outcomes:
        rows += [*_table(forecast, width), BLANK, *_remarks(forecast)]
    elif forecast.gaps:
        rows.append((plain("The fight cannot be played out until these numbers are typed:"),))
        rows += [row for gap in forecast.gaps[:MOST_GAPS] for row in _gap_rows(gap)]
        if more := forecast.gaps[MOST_GAPS:]:
            rows.append((plain(f"  and the like for {len(more):,} more"),))
    else:
        rows.append((plain("The fight is too large to play out."),))
    if forecast.left_out:
        rows.append((faint("Not counted: "), plain(f"{_by_owner(forecast.left_out)}.")))
    return rows


def _by_owner(left_out: list[Omission]) -> str:
    owned: dict[str, list[str]] = {}
    for what, whose in left_out:
        owned.setdefault(whose, []).append(what)
    parts = (Omission(_some(whats, MOST_LEFT_OUT), whose) for whose, whats in owned.items())
    return _some([*map(str, parts)], MOST_LEFT_OUT, "; ")


def _some(items: list[str], most: int, separator: str = ", ") -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return separator.join(items[:most]) + more


def _heading(forecast: Forecast) -> Line:
    title = forecast.encounter or ("The fight from here" if forecast.is_under_way else "The board")
    kinds = [name if number == 1 else f"{number} {name}" for number, name in forecast.foes]
    return strong(f"{title}: "), plain(_some(kinds, MOST_KINDS))


def _budget_row(budget: Budget) -> Line:
    lowest, highest = min(budget.levels), max(budget.levels)
    levels = f"level {lowest}" if lowest == highest else f"levels {lowest} to {highest}"
    party = f"{counted(len(budget.levels), 'PC')} of {levels}"
    steps = faint(f" ({budget.low:,} / {budget.moderate:,} / {budget.high:,})")
    if budget.xp is None or budget.difficulty is None:
        return plain(f"No foe has XP. The budget for {party}"), steps
    label = "beyond high" if budget.difficulty == "beyond" else budget.difficulty
    return (
        plain(f"{'At least ' if budget.is_partial else ''}{budget.xp:,} XP: "),
        (label, _DIFFICULTY_ROLES[budget.difficulty]),
        plain(f" for {party}"),
        steps,
    )


def chance_range(shares: list[float]) -> str:
    """Never one number: two that round alike give the step or steps in which they lie."""
    least, most = (round(100 * share / STEP, 6) for share in (min(shares), max(shares)))
    low, high = round(least), round(most)
    if low == high:
        low, high = min(floor(least), 100 // STEP - 1), min(floor(most) + 1, 100 // STEP)
    if low * STEP == 100 - STEP:
        return f"{100 - STEP}% or more"
    return f"{STEP}% or less" if high == 1 else f"{low * STEP}% to {high * STEP}%"


def _widened(shares: list[float], fights: int) -> list[float]:
    """Few fights say little, so each share becomes its Wilson interval."""
    if fights >= FIGHTS:
        return shares
    doubt = SURE_TO_90_PER_CENT**2 / fights
    return [
        (share + doubt / 2 + sign * sqrt(doubt * share * (1 - share) + doubt**2 / 4)) / (1 + doubt)
        for share in shares
        for sign in (-1, 1)
    ]


def _cells(forecast: Forecast, pools: bool) -> tuple[str, ...]:
    outcomes = [outcome for outcome in forecast.outcomes if outcome.pools == pools]
    rounds = sorted({round(outcome.rounds) for outcome in outcomes})
    never_ends = all(outcome.unfinished == 1 for outcome in outcomes)
    return (
        chance_range(_widened([outcome.win for outcome in outcomes], forecast.fights)),
        chance_range(_widened([outcome.drop for outcome in outcomes], forecast.fights)),
        "no end" if never_ends else " to ".join(map(str, rounds)),
    )


def _in_columns(cells: tuple[str, ...]) -> str:
    return "".join(cell.ljust(width) for cell, width in zip(cells, COLUMN_WIDTHS, strict=True))


def _table(forecast: Forecast, width: int) -> list[Line]:
    pools = [
        f"{n:,} {name}" for n, name in ((forecast.resolve, "Resolve"), (forecast.will, "Will")) if n
    ]
    labels = {True: f"With today's {listed(pools)}", False: "With none"}
    if not pools:
        labels = {False: "As it stands"}
    room = max(map(len, labels.values())) + 3
    is_narrow = room + TABLE_WIDTH > width
    rows: list[Line] = [(faint(" " * (2 if is_narrow else room) + _in_columns(HEADINGS)),)]
    for with_pools, label in labels.items():
        cells = strong(_in_columns(_cells(forecast, with_pools)))
        if is_narrow:
            rows += [(plain(label),), (plain("  "), cells)]
        else:
            rows.append((plain(label.ljust(room)), cells))
    return rows


def _remarks(forecast: Forecast) -> list[Line]:
    rows: list[Line] = [(faint("Each range spans foes who gang up and foes who spread out."),)]
    unfinished = [outcome.unfinished for outcome in forecast.outcomes]
    if min(unfinished) == 1:
        rows.append(((f"This fight cannot end: it was cut off at {MOST_ROUNDS} rounds.", "hurt"),))
    elif max(unfinished):
        share = f"Up to {max(0.01, *unfinished):.0%} of the fights"
        rows.append(((f"{share} were cut off at {MOST_ROUNDS} rounds, and not won.", "hurt"),))
    if forecast.fights < FIGHTS:
        fewer = f"Only {forecast.fights} fights were played each way, as it is large or long."
        rows.append(((f"{fewer} The ranges allow for that.", "hurt"),))
    return rows


def _lacks(gap: Gap) -> list[str]:
    return [*gap.fields, *(f"a bonus for {attack}" for attack in gap.attacks)]


def _gap_rows(gap: Gap) -> list[Line]:
    if gap.prepared:
        return [(plain(f"  {gap.name}, when it is prepared: "), strong(" ".join(_lacks(gap))))]
    who = gap.name if gap.name.isalpha() else in_quotes(gap.name)
    commands = [f"learn {who} {' '.join(gap.fields)}"] if gap.fields else []
    commands += [f"action {who} {in_quotes(attack)} attack +N DAMAGE" for attack in gap.attacks]
    return [(plain("  "), strong(command)) for command in commands]
