"""Iron Tide's views for movement."""
