"""Tac Air: one file to a rules topic."""

GAMES: dict[str, tuple[str, str]] = {}
