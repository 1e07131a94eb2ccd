"""Setting up a scenario (2.2, 25): its deployment, its map and the values that the rulebook prints."""
