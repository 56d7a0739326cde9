"""Creatures joining the board, changing, and leaving it."""
