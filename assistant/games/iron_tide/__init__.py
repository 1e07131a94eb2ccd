"""The rules of Iron Tide, in packages named after the rulebook's chapters."""

GAMES = {"iron-tide": ("Iron Tide", "game")}
