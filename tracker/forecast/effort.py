"""Work is counted in steps and never by the clock, so that a seed always gives one answer."""

from collections.abc import Callable

# A step is about one attack in a fight.
TRIAL_STEPS = 2_000_000
USUAL_STEPS = 6_000_000
MOST_STEPS = 14_000_000
STEPS_A_PAUSE = 1_000

Pause = Callable[[], None]  # Lets others run. It may raise, to give the forecast up.


class TooLarge(Exception):
    pass


class Effort:
    def __init__(self, pause: Pause = lambda: None) -> None:
        self.steps = 0
        self._pause = pause
        self._next_pause = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps >= self._next_pause:
            if self.steps > MOST_STEPS:
                raise TooLarge
            self._next_pause = self.steps + STEPS_A_PAUSE
            self._pause()
