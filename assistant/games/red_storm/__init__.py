"""The rules of Red Storm Rising, in packages named after the rulebook's chapters."""

GAMES = {"red-storm-rising": ("Red Storm Rising", "game")}
