"""Red Storm Rising's views for combat."""
