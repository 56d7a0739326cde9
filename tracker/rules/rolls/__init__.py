"""Rolls that are owed, and the lines that wait under the board."""
