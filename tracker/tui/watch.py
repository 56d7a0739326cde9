"""The players' screen. It has no way to run a command or to change its viewer."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.store.faults import StoreFault
from tracker.tui.screen import Screen
from tracker.view.layout.frame import Scene
from tracker.view.text import BLANK, faint, wrap


class Watch(Screen):
    smallest = (40, 16)

    def __init__(self, folder_in_play: Callable[[], Path]) -> None:
        super().__init__(Campaign(folder_in_play()), Viewer.PLAYERS)
        self._folder_in_play = folder_in_play

    def poll(self) -> bool:
        folder = self._folder_in_play()
        if folder != self.campaign.save.folder:
            with suppress(StoreFault):
                self.campaign = Campaign(folder)
                return True
        return super().poll()

    def scene(self, width: int) -> Scene:
        board = self.campaign.board(self.viewer)
        stale = ("The save cannot be read. This is its last good state.", "danger")
        return Scene(
            self.campaign.name,
            board,
            list(wrap((stale,), width, 1, 0)) if self.fault else [],
            self.recent.lines(self.campaign, self.viewer),
            welcome=(BLANK, (faint(" Waiting for the GM."),)),
        )
