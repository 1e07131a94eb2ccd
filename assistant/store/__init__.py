"""Everything that is saved to disk: the journals of games, the user data, pictures and backups."""
