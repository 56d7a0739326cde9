"""One writer at a time. The system lets go of the lock when its holder dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tracker.store.faults import StoreFault
from tracker.store.files import for_owner_only, read_bytes

PATIENCE_SECONDS = 2.5


@contextmanager
def held(lock: Path, live: Path) -> Iterator[None]:
    """Waits for as long as the holder is getting things saved."""
    with ExitStack() as releases:
        last_seen, deadline = None, 0.0
        while not _take(lock, releases):
            if time.monotonic() > deadline:
                seen = (read_bytes(live), _last_change(live.with_name("history")))
                if seen == last_seen:
                    raise StoreFault(
                        f"Not done: another process holds the lock {lock}"
                        " and does not let go. Resume or end it, and try again."
                    )
                last_seen, deadline = seen, time.monotonic() + PATIENCE_SECONDS
            time.sleep(0.002)
        yield


def _last_change(folder: Path) -> int:
    """A migration writes pages for a while before it commits."""
    return folder.stat().st_mtime_ns if folder.exists() else 0


if sys.platform == "win32":

    def _take(lock: Path, releases: ExitStack) -> bool:
        from filelock import FileLock

        try:
            releases.enter_context(FileLock(lock, blocking=False))
        except TimeoutError:
            return False
        return True

else:
    import fcntl  # What filelock uses here. That library is slow to load.

    def _take(lock: Path, releases: ExitStack) -> bool:
        with ExitStack() as attempt:
            descriptor = for_owner_only(lock, os.O_RDWR | os.O_CREAT)
            attempt.callback(os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            releases.push(attempt.pop_all())
        return True
