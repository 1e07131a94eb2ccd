"""The events of a saved game."""
