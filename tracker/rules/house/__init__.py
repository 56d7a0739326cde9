"""What Resolve and Will buy, and the limits on it."""
