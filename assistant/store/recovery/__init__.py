"""Backups, and going on after the database is damaged."""
