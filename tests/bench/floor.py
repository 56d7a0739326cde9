"""The least that a Textual app can be: one line, which a key changes."""

from textual.app import App
from textual.widgets import Static


class Floor(App):
    keys = 0

    def compose(self):
        yield Static("ready")

    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"key {self.keys}")


Floor().run(mouse=False)
