"""The library and the prepared encounters, as a list."""

from tracker.rules.core.state import Library, Template
from tracker.view.text import Line, faint, plain, strong


def _template_text(template: Template) -> str:
    return " ".join(
        name if on is True else f"{name}={on}" for name, on in sorted(template.fields.items())
    )


def library_rows(library: Library) -> list[Line]:
    rows: list[Line] = []
    for _, encounter in sorted(library.encounters.items()):
        rows.append((faint("Encounter "), strong(encounter.name)))
        rows += [
            (plain(f"  {template.count} {template.name}"), faint(f"  {_template_text(template)}"))
            for template in encounter.templates
        ]
    for _, template in sorted(library.monsters.items()):
        rows.append((plain(template.name), faint(f"  {_template_text(template)}")))
    return rows or [(plain("The library is empty. Fill it with define, prepare or import."),)]
