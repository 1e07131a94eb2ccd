"""Hexes, dice, charts, search, questions and rulings. Nothing here knows any game."""
