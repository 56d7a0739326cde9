"""Events in words. A missing value is one that this viewer may not know."""
