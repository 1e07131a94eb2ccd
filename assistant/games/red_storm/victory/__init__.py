"""Red Storm Rising's rules for victory."""
