"""Tac Air: one file to a rules topic."""

GAMES = {"tac-air": ("Tac Air", "game")}
