"""The terminal app. Only `app`, `panes` and `driver` import Textual."""
