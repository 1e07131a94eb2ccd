"""Combat: the odds, the table, and an attack on the map."""
