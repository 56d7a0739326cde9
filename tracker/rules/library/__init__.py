"""The library and prepared encounters."""
