"""Pages and printouts."""
