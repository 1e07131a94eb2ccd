"""Red Tide's rules for the sequence of play."""
