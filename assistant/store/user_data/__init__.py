"""What the owner has entered from the printed game, which outlasts every saved game."""
