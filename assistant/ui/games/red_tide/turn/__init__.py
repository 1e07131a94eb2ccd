"""Red Tide's views for the sequence of play."""
