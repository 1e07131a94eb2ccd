"""Red Storm Rising's views for victory."""
