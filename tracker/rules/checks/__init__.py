"""Checks, contests and struggles."""
