"""The forecast's page. The fights are played in a thread, so that keys stay live."""

import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Thread

from tracker.audience.viewer import Viewer, explain
from tracker.campaign import Campaign
from tracker.forecast.weighing import Forecast
from tracker.language.requests import Weigh
from tracker.rules.core.problems import Problem
from tracker.tui.modes.mode import Mode
from tracker.tui.modes.pages import TextPages
from tracker.view.reports.forecast import forecast_rows
from tracker.view.text import BLANK, Line, faint


class ForecastPage(TextPages):
    def __init__(self, campaign: Campaign, request: Weigh, is_open: Callable[[Mode], bool]) -> None:
        super().__init__({"Forecast": self._rows})
        self._campaign, self._request, self._is_open = campaign, request, is_open

    def begin(self) -> None:
        game = self._game = self._campaign.game
        future = self._future = Future[Forecast]()
        self._is_done = False
        weigh = self._campaign.forecaster(self._request)

        def pause() -> None:
            if game is not self._game or not self._is_open(self):
                raise CancelledError
            time.sleep(0)  # Or a key would wait for the interpreter at each of its steps.

        def work() -> None:
            try:
                future.set_result(weigh(pause=pause))
            except CancelledError:
                future.cancel()
            except Exception as error:  # It is raised again as the page is drawn.
                future.set_exception(error)

        Thread(target=work, daemon=True).start()

    def poll(self) -> bool:
        """It begins again if another terminal has moved the game on."""
        if self._campaign.game is not self._game or self._future.cancelled():
            self.begin()
            return True
        was_done, self._is_done = self._is_done, self._future.done()
        return self._is_done != was_done

    def _rows(self, width: int) -> list[Line]:
        if not self._future.done() or self._future.cancelled():
            return [BLANK, (faint("Playing the fight out..."),)]
        try:
            return [BLANK, *forecast_rows(self._future.result(), width - 1)]
        except Problem as problem:
            return [BLANK, ((explain(problem, Viewer.GM), "danger"),)]
