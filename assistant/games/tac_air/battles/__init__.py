"""Combats between the units of a saved game: what the position says of them, and their results."""
