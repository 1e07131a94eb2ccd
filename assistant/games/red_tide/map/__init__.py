"""Red Tide's rules for the map and the counters on it."""
