"""Red Storm Rising's rules for the sequence of play."""
