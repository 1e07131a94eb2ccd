"""Red Storm Rising's views for the sequence of play."""
