"""How hard a fight will be. It reads a game, and changes nothing."""
