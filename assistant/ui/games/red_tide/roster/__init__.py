"""The owner's box of counters, and the roster."""
