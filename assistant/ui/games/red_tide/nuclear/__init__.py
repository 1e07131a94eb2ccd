"""Red Tide's views for nuclear weapons."""
