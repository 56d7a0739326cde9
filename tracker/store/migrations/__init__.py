"""From each old format's documents to the next. No other code knows an old format."""

import msgspec

from tracker.store.migrations import format_1

STEPS = {1: format_1.upgrade}


def upgraded(
    tables: dict[str, dict[str, msgspec.Raw]], version: int
) -> dict[str, dict[str, msgspec.Raw]]:
    """One file's tables, in today's format."""
    documents = msgspec.json.decode(msgspec.json.encode(tables))
    for step in range(version, max(STEPS) + 1):
        documents = STEPS[step](documents)
    return msgspec.json.decode(
        msgspec.json.encode(documents), type=dict[str, dict[str, msgspec.Raw]]
    )
