import json

import pytest

from tracker.audience.viewer import Viewer


@pytest.fixture
def bring(table, tmp_path):
    """Imports text, bytes, or a document as JSON."""

    def bring(content, options="", into=table, refused=False, name="my file.dat", **how):
        content = json.dumps(content) if isinstance(content, dict | list) else content
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return (into.refusal if refused else into.do)(
            f'import "{tmp_path / name}" {options}', **how
        )

    return bring


@pytest.fixture
def monsters(table, bring):
    """The library after an import, by name."""

    def monsters(content, options="", **how):
        bring(content, options, **how)
        return {each.name: each for each in table.campaign.library(Viewer.GM).monsters.values()}

    return monsters
