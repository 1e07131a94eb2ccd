"""Iron Tide: one file to a rules topic."""

GAMES = {"iron-tide": ("Iron Tide", "game")}
