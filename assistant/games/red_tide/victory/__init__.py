"""Red Tide's rules for victory."""
