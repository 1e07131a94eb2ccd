"""A game kit: all that the owner has entered for one game, as one file."""
