"""What the games share. It names no game."""
