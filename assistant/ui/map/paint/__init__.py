"""Painting a board: the one tool that every game with a map shares."""
