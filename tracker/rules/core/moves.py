"""What the GM can do. Moves name creatures and checks by id, and are kept in the history."""

from tracker.rules.core.values import Value


class Move(Value, frozen=True, tag_field="do"):
    pass
