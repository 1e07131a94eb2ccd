"""The ways to bring in the owner's own board, counters and charts."""
