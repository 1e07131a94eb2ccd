"""Nuclear weapons (14.6, 15, 16)."""
