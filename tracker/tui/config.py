"""The user's own choices: a theme, plain ASCII, and other keys."""

from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_config_path

from tracker.rules.core.problems import Mistake, not_one_of, quoted
from tracker.store.saves_folder import APP_NAME
from tracker.tui.screen import QUIT_KEY
from tracker.tui.terminal.keys import CONTROL_KEYS, SEQUENCE_KEYS

THEMES = ("terminal", "dark", "light")
REDRAW_KEY = "ctrl+l"
_NAMED_KEYS = {*CONTROL_KEYS.values(), *SEQUENCE_KEYS.values()} - {QUIT_KEY, REDRAW_KEY}


class Config(NamedTuple):
    theme: str = THEMES[0]
    ascii: bool = False
    keys: dict[str, tuple[str, ...]] = {}


def config_path() -> Path:
    return user_config_path(APP_NAME, appauthor=False) / "config.toml"


def load_config(path: Path) -> Config:
    if not path.exists():
        return Config()
    import tomllib  # Most users have no such file, and need not wait for the parser.

    try:
        return _checked(tomllib.loads(path.read_text("utf-8-sig")))
    except (OSError, ValueError, RecursionError) as error:
        raise Mistake(f"{path}: {error}") from error
    except Mistake as mistake:
        raise Mistake(f"{path}: {mistake.reason}") from mistake


def _checked(table: dict[str, Any]) -> Config:
    for name in table.keys() - set(Config._fields):
        raise not_one_of(name, "a setting", Config._fields)
    config = Config(**table)
    if config.theme not in THEMES:
        raise not_one_of(str(config.theme), "a theme", THEMES)
    if not isinstance(config.ascii, bool):
        raise Mistake("ascii must be true or false.")
    if not isinstance(config.keys, dict):
        raise Mistake("keys must be a table: put [keys] on a line above them.")
    return config._replace(keys=_checked_keys(config.keys)) if config.keys else config


def _checked_keys(table: dict[str, Any]) -> dict[str, tuple[str, ...]]:
    from tracker.tui.board.bindings import BINDINGS, keys_with  # Slow to load.

    defaults = {action.name: action.keys for action in BINDINGS}
    rebound = {}
    for name, value in table.items():
        if name not in defaults:
            raise not_one_of(name, "an action under [keys]", tuple(defaults))
        rebound[name] = tuple(
            _key(name, key) for key in (value if isinstance(value, list) else [value])
        )
    owners: dict[str, str] = {}
    for name, keys in keys_with(rebound).items():
        for key in keys:
            if owners.setdefault(key, name) != name:
                raise Mistake(
                    f"{quoted(key)} is the key of both keys.{owners[key]} and keys.{name}."
                )
    return rebound


def _key(action: str, key: object) -> str:
    if isinstance(key, str):
        key = " " if key.lower() == "space" else key if len(key) == 1 else key.lower()
        if key in _NAMED_KEYS or (len(key) == 1 and key.isprintable() and not key.isdigit()):
            return key
    names = ", ".join(sorted({*_NAMED_KEYS, "space"}))
    raise Mistake(
        f"keys.{action} must be one character (not a digit) in quotes, or one of: {names}."
    )
