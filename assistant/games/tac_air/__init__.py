"""The rules of Tac Air, in packages named after the rulebook's chapters."""

GAMES = {"tac-air": ("Tac Air", "game")}
