"""Red Tide's views for movement."""
