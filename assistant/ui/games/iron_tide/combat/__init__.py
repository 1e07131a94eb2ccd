"""Iron Tide's views for combat."""
