"""Iron Tide's rules for combat."""
