"""The order, rounds and turns."""
