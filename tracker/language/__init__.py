"""Text to moves. Hints and completion come from running the same parser."""
