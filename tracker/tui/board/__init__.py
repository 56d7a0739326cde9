"""The board's keys, cursor and hints."""
