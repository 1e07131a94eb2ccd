"""Red Storm Rising's rules for combat."""
