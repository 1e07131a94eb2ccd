"""Red Storm Rising's views for the air war."""
