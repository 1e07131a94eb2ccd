"""Iron Tide's views for victory."""
