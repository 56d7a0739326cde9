"""The end of the log, kept worded so that an action need not read history again."""

from itertools import islice

from tracker.audience.log import SeenEntry, unseen_ids
from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.store.faults import StoreFault
from tracker.view.layout.log import Happening, Log
from tracker.view.wording.entries import entry_line

KEPT = 60
MOST_SCANNED = 200
MOST_UNDONE = 15  # Past this many, what is kept may no longer fill the pane.


class RecentLog:
    def __init__(self) -> None:
        self._lines: dict[int, Happening] = {}  # By entry, oldest first.
        self._of: tuple[Campaign, Viewer, int] | None = None
        self._unseen = frozenset[int]()
        self._furthest = 0

    def lines(self, campaign: Campaign, viewer: Viewer) -> Log:
        """Newest first."""
        if self._of != (campaign, viewer, campaign.save.version):
            self._read(campaign, viewer)
        return tuple(reversed(self._lines.values()))

    def _read(self, campaign: Campaign, viewer: Viewer) -> None:
        self._of = (campaign, viewer, campaign.save.version)
        self._unseen, self._furthest = unseen_ids(campaign.game), campaign.save.head.at
        lines: dict[int, Happening] = {}
        try:
            for entry in islice(campaign.log(viewer), MOST_SCANNED):
                lines |= _worded(entry)
                if len(lines) == KEPT:
                    break
        except StoreFault as fault:
            lines[0] = Happening(((fault.reason, "danger"),))
        self._lines = dict(reversed(lines.items()))

    def follow(self, campaign: Campaign, viewer: Viewer, entry: SeenEntry) -> None:
        """After this process has added, undone or redone that entry."""
        at = campaign.save.head.at
        self._furthest = max(self._furthest, at)
        if (
            self._of == (campaign, viewer, campaign.save.version - 1)
            and self._unseen == unseen_ids(campaign.game)
            and self._furthest - at <= MOST_UNDONE
        ):
            self._of = (campaign, viewer, campaign.save.version)
            self._lines.pop(entry.n, None)
            if entry.n == at:
                self._lines |= _worded(entry)
            if len(self._lines) > KEPT:
                del self._lines[next(iter(self._lines))]


def _worded(entry: SeenEntry) -> dict[int, Happening]:
    """The marker shows whose turn it is, so the log does not repeat that."""
    line = entry_line(entry, with_turns=False)
    when = f"Round {entry.round}" if entry.round else f"Day {entry.day}"
    return {entry.n: Happening(line, when)} if line else {}
