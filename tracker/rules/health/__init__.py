"""Hit points, damage and dying."""
