"""Rests, waits and the calendar. The wall clock plays no part."""
