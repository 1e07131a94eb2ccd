"""What is each game's own on the screen, in the same chapters as its rules."""
