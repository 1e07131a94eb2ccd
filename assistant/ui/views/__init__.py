"""The views that every game has."""
