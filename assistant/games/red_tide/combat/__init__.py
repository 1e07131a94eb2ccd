"""Red Tide's rules for combat."""
