"""Looking back through a game, and branching from it."""
