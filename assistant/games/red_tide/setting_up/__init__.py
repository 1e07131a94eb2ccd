"""Red Tide's rules for setting up a game."""
