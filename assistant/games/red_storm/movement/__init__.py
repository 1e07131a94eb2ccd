"""Red Storm Rising's rules for movement."""
