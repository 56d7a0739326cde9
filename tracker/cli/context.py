"""What the subcommands share. It does without click, as the commonest calls do."""

import os
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.audience.viewer import Viewer
from tracker.campaign import Campaign
from tracker.cli.streams import warn, write
from tracker.store.faults import StoreFault
from tracker.store.saves_folder import SavesFolder
from tracker.view.text import in_ascii

if TYPE_CHECKING:
    from tracker.tui.config import Config

SAVES_VARIABLE = "TRACKER_SAVES"
QUICK_TO_UPGRADE = 2_000  # Entries.


class Options:
    name: str | None = None
    saves: Path | None = None
    gm = False
    ascii = False

    @cached_property
    def saves_folder(self) -> SavesFolder:
        from_environment = os.environ.get(SAVES_VARIABLE)
        return SavesFolder(self.saves or (Path(from_environment) if from_environment else None))

    def viewer(self, otherwise: Viewer) -> Viewer:
        return Viewer.GM if self.gm else otherwise

    def to_read(self) -> Campaign:
        campaign = Campaign(self.saves_folder.find(self.name))
        if warning := campaign.warning():
            warn(warning)
        return campaign

    def to_play(self) -> Campaign:
        campaign = Campaign(self.saves_folder.find_or_create(self.name))
        if campaign.save.is_outdated:
            if campaign.save.head.top > QUICK_TO_UPGRADE:
                warn(f"Upgrading {campaign.name} to the new save format. This happens once.")
            with suppress(StoreFault):  # It can still be shown, and an action will say why not.
                campaign.upgrade()
        return campaign

    def to_open(self) -> Campaign:
        """In the app, which makes it the default."""
        campaign = self.to_play()
        self.saves_folder.mark_played(campaign.save.folder)
        return campaign

    def config(self) -> "Config":
        from tracker.tui.config import config_path, load_config

        config = load_config(config_path())
        return config._replace(ascii=config.ascii or self.ascii or not locale_is_utf8())

    def say(self, text: str) -> None:
        """Names in a file or a pipe stay whole, whatever the locale."""
        plain = self.ascii or (sys.stdout.isatty() and not locale_is_utf8())
        write(f"{in_ascii(text) if plain else text}\n".encode(errors="replace"))


def locale_is_utf8() -> bool:
    """Python quietly turns LANG=C into UTF-8, but a user who set it meant it."""
    import locale

    asked_for_c = os.environ.get("LANG") in ("C", "POSIX") and not os.environ.get("LC_ALL")
    if asked_for_c and os.environ.get("LC_CTYPE", "C.UTF-8") == "C.UTF-8":
        return False
    return os.name != "posix" or locale.getencoding().lower().replace("-", "") == "utf8"
