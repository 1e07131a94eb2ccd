"""Iron Tide's rules for the sequence of play."""
