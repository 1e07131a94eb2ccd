"""Iron Tide's rules for movement."""
