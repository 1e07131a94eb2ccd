"""A board, its layers and its file."""
