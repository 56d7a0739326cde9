"""A campaign played by commands or by keys, with loaded dice."""

import random
import subprocess

import msgspec
import pytest

from support.terminal import PROGRAM, environment
from tracker.audience.viewer import Viewer, explain
from tracker.campaign import Campaign
from tracker.rules.core.problems import Problem
from tracker.tui.board.bindings import keymap
from tracker.tui.session import Session
from tracker.tui.terminal.keystream import KeyStream, Paste
from tracker.view.reports.board_json import board_json
from tracker.view.text import text_of
from tracker.view.wording.entries import entry_text

ESC, UP = "\x1b", "\x1b[A"


class Table:
    def __init__(self, folder, seed=0):
        self.folder = folder
        self.faces = []  # What the next dice will show. After those, they are random.
        self._random = random.Random(seed)
        self.restart()

    def restart(self):
        self.campaign = Campaign(self.folder, self._die)
        self.session = Session(self.campaign, keymap())

    def _die(self, sides):
        return self.faces.pop(0) if self.faces else self._random.randint(1, sides)

    def do(self, *lines, viewer=Viewer.GM):
        """Returns what the last line said."""
        for line in lines:
            said = " ".join(self.campaign.run(line, viewer).lines)
        self.session.selection.follow(self.session.board)
        return said

    def refusal(self, line, viewer=Viewer.GM):
        """The reason, having checked that nothing changed."""
        before = self.game, self.saved_bytes
        with pytest.raises(Problem) as caught:
            self.campaign.run(line, viewer)
        assert (self.game, self.saved_bytes) == before
        return explain(caught.value, viewer)

    def keys(self, text, size=(80, 24)):
        """Types as a terminal would, drawing after each key. Returns the screen."""
        stream = KeyStream()
        for key in stream.feed(text.encode()) + stream.give_up_waiting():
            self.session.paste(key.text) if isinstance(key, Paste) else self.session.press(key)
            self.session.draw(*size)
        return self.screen(size)

    def screen(self, size=(80, 24)):
        return screen_of(self.session, size)

    def cli(self, *arguments, stdin=b"", **env):
        """The installed program, on the same saves."""
        home = self.folder.parent.parent
        command, env = [PROGRAM, *map(str, arguments)], environment(home, **env)
        done = subprocess.run(command, input=stdin, env=env, cwd=home, capture_output=True)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    @property
    def game(self):
        self.campaign.save.refresh()
        return self.campaign.game

    @property
    def saved_bytes(self):
        live = self.campaign.save.live
        return live.read_bytes() if live.exists() else None

    def json(self, viewer=Viewer.GM):
        self.campaign.save.refresh()
        return msgspec.json.decode(msgspec.json.encode(board_json("", self.campaign.board(viewer))))

    def log(self, viewer=Viewer.GM):
        self.campaign.save.refresh()
        return [entry_text(entry) for entry in self.campaign.log(viewer) if entry.events][::-1]

    def __getitem__(self, name):
        return next(each for each in self.json()["creatures"] if each["name"] == name)

    def points(self, name, pool):
        return self[name]["pools"][pool]["now"]

    def effects(self, name):
        return [effect["name"] for effect in self[name]["effects"]]

    @property
    def names(self):
        return [creature["name"] for creature in self.json()["creatures"]]

    @property
    def turn(self):
        return self.json()["round"], self.json()["turn"]

    @property
    def lanes(self):
        return self.json()["struggles"]

    @property
    def lane(self):
        """The only lane's stage and DC."""
        (lane,) = self.lanes
        return lane["stage"], lane["dc"]


def screen_of(shown, size=(80, 24)):
    width, height = size
    title, main, side = shown.draw(width, height, 40 * (width >= 120))
    return "\n".join(text_of(line).rstrip() for line in title + main + side)
