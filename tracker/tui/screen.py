"""What the app needs of anything that it shows: the GM's session, or the players' watch."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.store.faults import StoreFault
from tracker.tui.recent import RecentLog
from tracker.view.layout.frame import Display, Panes, Scene, panes_of, too_small_panes

QUIT_KEY = "ctrl+c"


class Screen(ABC):
    smallest = (60, 16)
    has_half_blocks = True  # Whether the terminal's font does.

    def __init__(self, campaign: Campaign, viewer: Viewer) -> None:
        self.campaign = campaign
        self.viewer = viewer
        self.recent = RecentLog()
        self.fault = ""  # Why the save cannot be read, for as long as it cannot.
        self.finished = False
        self.repaint: Callable[[], None] = lambda: None  # In the middle of a long key.

    @property
    def is_typing(self) -> bool:
        """Whether a prompt has the keys."""
        return False

    def press(self, key: str) -> None:
        self.finished |= key in ("q", QUIT_KEY)

    def paste(self, text: str) -> None:  # noqa: B027
        """Only a prompt takes one."""

    @abstractmethod
    def scene(self, width: int) -> Scene: ...

    def poll(self) -> bool:
        """Take in other terminals' actions. Returns whether there is anything new to draw."""
        before = self.fault
        try:
            changed, self.fault = self.campaign.save.refresh(), ""
        except StoreFault as fault:
            changed, self.fault = False, fault.reason
        return changed or self.fault != before

    def draw(self, width: int, height: int, side_width: int = 0) -> Panes:
        if width < self.smallest[0] or height < self.smallest[1]:
            return too_small_panes(width, height, self.smallest)
        display = Display(width, height, side_width, self.has_half_blocks)
        return panes_of(self.scene(width - side_width), display)
