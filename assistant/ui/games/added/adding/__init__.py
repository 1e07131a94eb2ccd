"""Adding a game, and bringing in a table of rolls for one."""
