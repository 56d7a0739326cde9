"""The log and the recap for `tracker log`, as text, Markdown or JSON."""

import re
from collections.abc import Iterable
from itertools import groupby

from tracker.audience.log import SeenEntry
from tracker.rules.turns.events import FightBegan, FightEnded
from tracker.view.reports.board_json import Json
from tracker.view.reports.recap import Outline
from tracker.view.wording.entries import entry_text

# Inline markup, HTML, entities, maths, mentions and autolinks; then what opens a list.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_NUMBERED_LIST = re.compile(r"^(\d+)([.)])")


def on_days(newest_first: Iterable[SeenEntry], first: int, last: int) -> Iterable[SeenEntry]:
    for entry in newest_first:
        if entry.day < first:
            return
        if entry.day <= last:
            yield entry


def last_fight(newest_first: Iterable[SeenEntry]) -> Iterable[SeenEntry]:
    for entry in newest_first:
        kinds = set(map(type, entry.events))
        if entry.round or FightEnded in kinds:
            yield entry
        if FightBegan in kinds:
            return


def as_text_in_markdown(text: str) -> str:
    return _NUMBERED_LIST.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", text))


def log_json(entries: list[SeenEntry]) -> list[Json]:
    return [
        {"n": _json_number(e.label), "day": e.day, "round": e.round, "text": entry_text(e)}
        for e in entries
    ]


def _json_number(label: str) -> int | str | None:
    return int(label) if label.isdigit() else label or None


def log_text(name: str, entries: list[SeenEntry], markdown: bool) -> str:
    lines = [f"# {as_text_in_markdown(name)}"] if markdown else []
    for day, its_entries in groupby(entries, lambda entry: entry.day):
        lines += ["", f"## Day {day}", ""] if markdown else [f"Day {day}"]
        for entry in its_entries:
            text, label = entry_text(entry), entry.label
            lines.append(f"- {as_text_in_markdown(text)}" if markdown else f"{label:>5}  {text}")
    return "\n".join(lines)


def recap_text(name: str, sections: Outline, markdown: bool) -> str:
    safe = as_text_in_markdown if markdown else str
    lines = [f"# {safe(name)}" if markdown else name]
    for heading, points in sections:
        lines += ["", f"## {safe(heading)}", ""] if markdown else ["", heading]
        for point, details in points:
            lines += [f"- {safe(point)}", *(f"  - {safe(detail)}" for detail in details)]
    return "\n".join(lines if sections else [*lines, "", "Nothing to tell yet."])
