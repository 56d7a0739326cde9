"""What can lie over the board and take the keys."""
