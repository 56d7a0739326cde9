import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")

from support.table import Table  # noqa: E402
from support.terminal import PROGRAM, Terminal, environment  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_real_files(tmp_path, monkeypatch):
    monkeypatch.setenv("TRACKER_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))


@pytest.fixture
def table(tmp_path):
    """The campaign that `tracker` and `launch` open too."""
    return Table(tmp_path / "saves" / "Campaign")


@pytest.fixture
def launch(tmp_path):
    """Starts the installed program in a pty."""
    started = []

    def launch(*arguments, program=(PROGRAM,), env=None, **options):
        command, env = [*program, *arguments], environment(tmp_path, **env or {})
        started.append(Terminal(command, env, **options))
        return started[-1]

    yield launch
    for terminal in started:
        terminal.close()
