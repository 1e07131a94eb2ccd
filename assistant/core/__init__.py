"""Hexes, dice, tables, search, questions and rulings. Knows no game."""
