"""A terminal combat tracker for the Resolve and Willpower house rules."""

__version__ = "2.0.0"
