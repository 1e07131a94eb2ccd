"""Red Storm Rising's roster, and its units in the forms."""
