"""The end of the log, kept worded so that an action need not read history again."""

from itertools import islice

from tracker.audience.log import SeenEntry, unseen_ids
from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.store.faults import StoreFault
from tracker.view.text import Line
from tracker.view.wording import entry_line

KEPT = 50
MOST_SCANNED = 250


class RecentLog:
    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._of: tuple[Campaign, Viewer, int] | None = None
        self._unseen = frozenset[int]()

    def lines(self, campaign: Campaign, viewer: Viewer) -> list[Line]:
        """Newest first. The marker shows whose turn it is, so the log does not repeat that."""
        if self._of != (campaign, viewer, campaign.save.version):
            self._of = (campaign, viewer, campaign.save.version)
            self._unseen, self._lines = unseen_ids(campaign.game), []
            try:
                for entry in islice(campaign.log(viewer), MOST_SCANNED):
                    self._lines += filter(None, [entry_line(entry, with_turns=False)])
                    if len(self._lines) == KEPT:
                        break
            except StoreFault as fault:
                self._lines.append(((fault.reason, "danger"),))
        return self._lines

    def add(self, campaign: Campaign, viewer: Viewer, entry: SeenEntry) -> None:
        nothing_else_changed = self._of == (campaign, viewer, campaign.save.version - 1)
        if nothing_else_changed and self._unseen == unseen_ids(campaign.game):
            self._of = (campaign, viewer, campaign.save.version)
            if line := entry_line(entry, with_turns=False):
                self._lines = [line, *self._lines[: KEPT - 1]]
