"""What the app needs of anything that it shows: the GM's session, or the players' watch."""

from abc import ABC, abstractmethod

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.store.faults import StoreFault
from tracker.tui.recent import RecentLog
from tracker.view.layout.frame import (
    SMALLEST,
    Scene,
    main_lines,
    side_lines,
    title_line,
    too_small_lines,
)
from tracker.view.text import Line

QUIT_KEY = "ctrl+c"
Panes = tuple[list[Line], list[Line], list[Line]]  # The title, the main pane and the side pane.


class Screen(ABC):
    def __init__(self, campaign: Campaign, viewer: Viewer) -> None:
        self.campaign = campaign
        self.viewer = viewer
        self.recent = RecentLog()
        self.fault = ""  # Why the save cannot be read, for as long as it cannot.
        self.finished = False

    @property
    def is_typing(self) -> bool:
        """Whether a prompt has the keys."""
        return False

    @abstractmethod
    def press(self, key: str) -> None: ...

    @abstractmethod
    def paste(self, text: str) -> None: ...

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
        if width < SMALLEST[0] or height < SMALLEST[1]:
            lines = too_small_lines(width, height)
            return lines[:1], lines[1:], []
        scene = self.scene(width - side_width)
        side = (scene.board, scene.pointer.cursor, scene.log, side_width, height - 1)
        return (
            [title_line(scene.name, scene.board, width)],
            main_lines(scene, width - side_width, height - 1, bool(side_width)),
            side_lines(*side) if side_width else [],
        )
