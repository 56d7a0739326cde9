"""The terminal app. Only `terminal/` imports Textual."""
