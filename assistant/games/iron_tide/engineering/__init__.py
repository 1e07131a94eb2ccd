"""Iron Tide's rules for demolition and building."""
