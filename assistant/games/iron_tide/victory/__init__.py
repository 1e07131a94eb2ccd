"""Iron Tide's rules for victory."""
