"""Effects, conditions and concentration."""
