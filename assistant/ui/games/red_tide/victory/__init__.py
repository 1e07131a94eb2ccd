"""Red Tide's views for victory."""
