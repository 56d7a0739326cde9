"""How each feature's commands are read."""
