import pytest

from tracker.store import save


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(save, "RECENT_HISTORY_BYTES", 1000)
