"""Red Tide's rules for movement."""
