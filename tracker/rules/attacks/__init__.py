"""Attacks and saves, judged against stat blocks."""
