"""Red Tide's views for combat."""
