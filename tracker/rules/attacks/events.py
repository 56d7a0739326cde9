from tracker.rules.core.events import Personal


class ActionSet(Personal, frozen=True, tag="action-set"):
    name: str
    removed: bool = False
