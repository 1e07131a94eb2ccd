"""Red Storm Rising: one file to a rules topic."""

GAMES = {"red-storm-rising": ("Red Storm Rising", "game")}
