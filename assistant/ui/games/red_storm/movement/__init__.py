"""Red Storm Rising's views for movement."""
