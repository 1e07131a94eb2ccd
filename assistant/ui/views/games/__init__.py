"""Saved games, their settings and their backups."""
