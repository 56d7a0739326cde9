"""The game, as frozen values and pure functions. `engine.apply` is the way in."""
